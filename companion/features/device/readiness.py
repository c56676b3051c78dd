"""What "are we ready" finds wrong with the device and the games."""

from collections.abc import Iterator

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.response import Say
from companion.errors import CompanionError
from companion.session.context import Context
from companion.session.feature import Mode
from companion.session.game import OpenGame
from companion.session.jobs import PreviewPack, ReadCatalogue


async def troubles(context: Context) -> list[Line]:
    found = _device_troubles(context)
    if context.game.is_game:
        return [*found, *_game_troubles(context, context.game)]
    for pack in (await ReadCatalogue()).titles:
        try:
            found += _game_troubles(context, await PreviewPack(pack))
        except CompanionError as error:
            context.notice(str(error))
            found.append(line("pack_broken", name=pack))
    return found


def _device_troubles(context: Context) -> list[Line]:
    faults = context.faults
    found = {
        "microphone_lost": "microphone" in faults,
        "microphone_muted": Mode.MUTED in context.mode,
        "microphone_silent": context.equipment.microphone_silent,
        "microphone_clipping": context.equipment.microphone_clipping,
        "hearing_lost": "hearing" in faults,
        "speaker_lost": "speaker" in faults,
        "settings_broken": "settings" in faults,
        "pins_lost": "pins" in faults,
        "disk_trouble": "disk" in faults,
    }
    return [line(key) for key, present in found.items() if present]


def _game_troubles(context: Context, game: OpenGame) -> Iterator[Line]:
    if missing := [reading for reading in game.texts.readings.values() if reading.missing]:
        for reading in missing:
            context.notice(reading.how_to_add)
        yield line("texts_missing", count=len(missing), titles=[reading.title for reading in missing])
    if "ready" in game.pack.game.queries:
        for told in game.play.answer(Command("ready")):
            if isinstance(told, Say):
                yield line("as_written", text=game.words(told.line))
