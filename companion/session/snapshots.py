"""Takes the session's snapshots, and keeps the latest for as long as nothing changes."""

from companion.engine.view import Audience
from companion.session.context import Context
from companion.session.feature import Mode
from companion.session.snapshot import Private, Seat, Snapshot
from companion.session.state_line import StateLine


class Snapshots:
    def __init__(self, context: Context, state_line: StateLine) -> None:
        self._context, self._state_line = context, state_line
        self.last_phrase = ""
        self.ignored: tuple[str, str] | None = None  # the last phrase that was not obeyed, and why
        self._position: tuple[int, object] = (0, None)
        self._latest: Snapshot | None = None

    def outdate(self) -> None:
        self._latest = None

    def latest(self) -> Snapshot:
        self._latest = self._latest or self._take()
        return self._latest

    def position(self) -> int:
        """Rises whenever a button that was drawn earlier could now mean something else."""
        context, (count, before) = self._context, self._position
        game = context.game
        facts = context.serial, game.play.revision, game.ended, context.stopped, context.voice.question
        self._position = count + (facts != before), facts
        return self._position[0]

    def _take(self) -> Snapshot:
        context = self._context
        game, voice, mode = context.game, context.voice, context.mode
        try:
            view = game.pack.game.view(game.play.state, Audience.TABLE, voice.captions.untold)
            state = self._state_line.fields()
            panels = [panel for feature in context.features for panel in feature.panels()]
            seats = [
                Seat(player.id, player.name, game.pack.game.seat(game.play.state, player))
                for player in game.play.tabletop.players
            ]
        except Exception:  # the lamps and the page must show a stop, whatever is wrong with the game
            view, state, panels, seats = None, {"stopped": context.stopped}, [], []
        snapshot = Snapshot(
            now=context.now,
            position=self.position(),
            settings=context.settings,
            replies=game.pack.replies,
            title=game.title if game.is_game else "",
            ended=game.ended,
            view=view,
            state=state,
            question=voice.question,
            playback=voice.playback,
            caption=voice.captions.words,
            caption_phrase=voice.captions.phrase,
            untold=voice.captions.untold,
            last_phrase=self.last_phrase,
            handed_over=voice.handed_over,
            faulty=frozenset(context.faults.messages),
            listening=context.equipment.listening and not mode & (Mode.MUTED | Mode.ASLEEP),
            stopped=Mode.STOPPED in mode,
            muted=Mode.MUTED in mode,
            asleep=Mode.ASLEEP in mode,
            meditating=context.meditating,
            private=Private(
                game, panels, context.faults.messages, self.ignored, tabletop=game.play.tabletop, seats=seats
            ),
            tabletop=game.play.tabletop.public(),
        )
        for feature in context.features:
            snapshot = feature.add_to(snapshot)
        return snapshot
