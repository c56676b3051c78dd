"""The GM's tab for meditation: choose a script, set the sitting, see it first, and lead it."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.timers import MEDITATION
from companion.files.extract import MAX_FILE_BYTES
from companion.readings import sittings
from companion.readings.delivery.preview import check_fit, moments, summary, wakes_the_sleeper, written_length
from companion.readings.parse import LONGEST_TITLE
from companion.readings.reading import Plan, Reading
from companion.readings.sounds import find_sound, sound_files
from companion.screen import blocks, script_editor
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Values, capital
from companion.screen.texts import take_in
from companion.session.inputs import Given, ReadAloud
from companion.session.panels import Blank, Choices

_AS_WRITTEN = "script"
_MINUTES = (*range(2, 21), *range(25, 65, 5), 75, 90, 120)
_SECONDS = {
    "length": [60 * each for each in _MINUTES],
    "settle": [5, 15, 30, 60, 120, 300],
    "bell_every": [0, 60, 120, 180, 300, 600, 900],
}
_STROKES = ("None", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")


def meditate_tab(gm_page: GmPage) -> list[Json]:
    reload = gm_page.button(Command("reload_texts"), "Take in the texts", lasting=True)["offer"]
    upload = {"kind": "upload", "largest": MAX_FILE_BYTES, "reload": reload}
    if gm_page.snapshot.stopped:
        return [blocks.text("The game is stopped. The ways to go on are under Play."), upload]
    fault = gm_page.private.faults.get("speaker")
    return [
        *([blocks.text(f"A class cannot be heard: {fault}", "fault")] if fault else []),
        *_under_way(gm_page),
        {"kind": "unsaved_script"},
        *blocks.group("A sitting", [*_sitting(gm_page), *gm_page.panels("more").get("Downloads", [])]),
        *blocks.group("Your own script", [upload]),
    ]


def _running_class(gm_page: GmPage) -> str:
    reading = gm_page.snapshot.playback.reading
    if reading and reading.kind == "meditation":
        return reading.title
    return "Silence" if any(timer.name == MEDITATION for timer in gm_page.snapshot.timers) else ""


def _under_way(gm_page: GmPage) -> list[Json]:
    """The page keeps the controls in view on every tab, for any reading."""
    playback, title = gm_page.snapshot.playback, _running_class(gm_page)
    silence = next((timer for timer in gm_page.snapshot.timers if timer.name == MEDITATION), None)
    if not (playback.reading or silence):
        return []
    paused = not (silence.running or silence.waiting) if silence else playback.paused
    labels = {"go_on": "Go on"} if paused else {"pause": "Pause"}
    labels |= {"skip": "Skip", "start_over": "Start over"} if playback.reading else {}
    labels |= {"bring_back": "End gently"} if title else {}
    buttons = {
        intent: gm_page.button(Command(intent), label, lasting=True) for intent, label in labels.items()
    }
    if title and playback.reading:
        buttons["start_over"]["confirm"] = f"Start “{title}” again from the beginning?"
    controls = {"kind": "reading_controls", "buttons": list(buttons.values())}
    minutes, seconds = divmod(playback.seconds_left, 60)
    left = [] if silence else [{"kind": "time_left", "text": f"{minutes}:{seconds:02}", "paused": paused}]
    return [
        controls,
        *blocks.group(title, [*left, *gm_page.panels("now").get("Background sound", [])] if title else []),
    ]


def _scripts(gm_page: GmPage) -> list[Reading]:
    texts, status = gm_page.game.texts, gm_page.game.status
    scripts = [
        each
        for each in texts.readings.values()
        if each.kind == "meditation" and not each.missing
        if each.id not in texts.of_the_pack or status.readings is None or each.id == status.meditation
    ]
    return sorted(scripts, key=lambda each: (not each.id.startswith("own-"), each.title))


def _sitting(gm_page: GmPage) -> list[Json]:
    offers, pace, scripts = gm_page.offers, gm_page.snapshot.settings.speaking.pace, _scripts(gm_page)
    files = sound_files()
    names = dict.fromkeys(map(str, gm_page.game.texts.vocabulary.get("sound", {}).values()))
    fetched = {name: files[name].is_file() for name in names if name in files}
    blanks = _blanks(scripts, fetched)

    def script_of(values: Values) -> Reading:
        return gm_page.game.texts.reading(str(values["reading"]))

    def chosen(values: Values) -> Reading:
        """The form shows a saved sitting's plan, so it alone says what the plan is."""
        choices: Json = {name: values[name] for name in vars(Plan()) if values[name] != _AS_WRITTEN}
        choices["bells_at"] = sittings.times_in(str(values["bells_at"]))
        none = choices.get("opening_bells") == choices.get("closing_bells") == 0
        script = _quiet_on_the_way(script_of(values)) if choices.get("bell_every") == 0 else script_of(values)
        reading = sittings.planned(replace(script, plan=Plan()), 0 if none else None, choices)
        check_fit(reading, pace)
        return reading

    def absent(reading: Reading) -> list[str]:
        wanted = (
            [each.sound for each in reading.passages] if reading.plan.sound is None else [reading.plan.sound]
        )
        return [
            name
            for name in dict.fromkeys(find_sound(each) for each in wanted if each)
            if name and not fetched.get(name, True)
        ]

    def start_doubt(values: Values) -> str:
        if sounds := absent(chosen(values)):
            return f"The {sounds[0]} has not been downloaded. Download it now?"
        running = _running_class(gm_page)
        return running and f"“{running}” is under way. End it, and start this one?"

    def start(values: Values) -> Json:
        for sound in (sounds := absent(reading := chosen(values))):
            offers.send(Given(Command("fetch_sound", {"sound": sound})), lasting=True)
        return (
            {"told": "Tap Start when it has arrived."}
            if sounds
            else offers.send(ReadAloud(reading), lasting=True)
        )

    def save_doubt(values: Values) -> str:
        old = sittings.replaced_by(str(values["name"]))
        return f"There is already a sitting called “{old.title}”. Replace it?" if old else ""

    def save(values: Values) -> Json:
        saved = sittings.save(chosen(values), str(values["name"]))
        return take_in(gm_page, f"Saved. Choose it here, or say “start {saved.names[0]}”.")

    def preview(values: Values) -> Json:
        reading = chosen(values)
        return {
            "sheet": reading.title,
            "blocks": [
                blocks.text(f"{capital(summary(reading, pace))}."),
                blocks.form({**saving, "blanks": [name], "values": values}, "Save the sitting"),
                *blocks.buttons([{**changing, "blanks": [], "values": values}]),
                {"kind": "class", "moments": list(moments(reading, pace))},
            ],
        }

    name = Blank("name", "To keep these choices, give them a name", longest=LONGEST_TITLE)
    saving = offers.action("Save the sitting", save, [*blanks, name], doubt=save_doubt)
    changing = offers.action(
        "Change the script", lambda values: script_editor.of_reading(script_of(values)), blanks[:1]
    )
    form = blocks.form(offers.action("Start a sitting", start, blanks, doubt=start_doubt), "Start")
    return [
        {
            "kind": "sitting",
            "blocks": [{**form, "fleeting": True}],
            "preview": {**offers.action("Preview or save", preview, blanks), "blanks": []},
            "plans": {each.id: _shown(each.plan) for each in scripts if each.saved_sitting},
            "for_sleep": [each.id for each in scripts if wakes_the_sleeper(each)],
        }
    ]


def _quiet_on_the_way(script: Reading) -> Reading:
    """Without the script's own bells between its first words and its last."""
    worded = [at for at, passage in enumerate(script.passages) if passage.lines]
    passages = (
        replace(each, bells=0) if worded[0] <= at < worded[-1] else each
        for at, each in enumerate(script.passages)
    )
    return replace(script, passages=tuple(passages))


def _shown(plan: Plan) -> Json:
    values: Json = {name: _AS_WRITTEN if value is None else value for name, value in vars(plan).items()}
    values |= {name: round(values[name]) for name in _SECONDS if values[name] != _AS_WRITTEN}
    return {**values, "bells_at": ", ".join(f"{at / 60:g}" for at in plan.bells_at)}


def _blanks(scripts: Sequence[Reading], fetched: dict[str, bool]) -> list[Blank]:
    """Whatever a saved sitting has chosen is on offer too."""
    plans = [_shown(each.plan) for each in scripts if each.saved_sitting]

    def blank(name: str, label: str, choices: Choices) -> Blank:
        return Blank(name, label, [(_AS_WRITTEN, "As written"), *choices], _AS_WRITTEN)

    def offered(name: str, usual: Sequence[int]) -> list[int]:
        return sorted({*usual, *(plan[name] for plan in plans if plan[name] != _AS_WRITTEN)})

    def lengths(name: str, label: str) -> Blank:
        return blank(
            name,
            label,
            [(each, written_length(each) if each else "None") for each in offered(name, _SECONDS[name])],
        )

    def strokes(name: str, label: str) -> Blank:
        return blank(name, label, [(each, _STROKES[each]) for each in offered(name, range(4))])

    own = {each.title for each in scripts if each.id.startswith("own-")}
    titles = [
        (each.id, each.title + " (built in)" * (each.title in own and not each.id.startswith("own-")))
        for each in scripts
    ]
    gone = {plan["sound"]: True for plan in plans if plan["sound"] not in ("", _AS_WRITTEN)}
    sounds = [
        (name, capital(name) + " (to download)" * (not there)) for name, there in (gone | fetched).items()
    ]
    return [
        Blank("reading", "Meditation", titles),
        lengths("length", "Length"),
        lengths("settle", "Time to settle"),
        strokes("opening_bells", "Opening bells"),
        strokes("closing_bells", "Closing bells"),
        lengths("bell_every", "A bell every"),
        Blank("bells_at", "Bells at minutes", longest=200),
        blank("sound", "Background sound", [("", "None"), *sounds]),
    ]
