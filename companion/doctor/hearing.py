"""The table says ten commands and some talk, and is told whether it will be heard, and what to change."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from companion.devices.alignment import RATE, Samples
from companion.devices.portaudio import BLOCK
from companion.doctor import audio
from companion.doctor.bench import Bench
from companion.doctor.report import Report
from companion.listen.check import Check
from companion.listen.events import Expectation, Heard
from companion.listen.listener import Listener
from companion.listen.models import vosk_folder, whisper_folder
from companion.packs.pack import phrases_for
from companion.settings import Listening, Settings
from companion.store.preferences import Preferences
from companion.store.remembered import Remembered

SAFETY = "stop_the_game"
_STEPS = (0.15, 0.3)  # changes of sensitivity worth trying
_LONGEST, _PAUSE = 15.0, 1.0
_SPAN = 2048  # samples over which loudness is measured
_CLEAR_DECIBELS = 15


@dataclass(frozen=True)
class Prompt:
    text: str
    intent: str | None  # None for talk that must do nothing


@dataclass(frozen=True)
class Trial:
    """What one choice of settings heard in each recording."""

    settings: Listening
    prompts: Sequence[Prompt]
    intents: Sequence[Sequence[str]]
    load: float  # seconds of work for each second of sound

    @property
    def missed(self) -> list[Prompt]:
        pairs = zip(self.prompts, self.intents, strict=True)
        return [prompt for prompt, heard in pairs if prompt.intent and prompt.intent not in heard]

    @property
    def imagined(self) -> int:
        pairs = zip(self.prompts, self.intents, strict=True)
        return sum(intent != prompt.intent for prompt, heard in pairs for intent in heard)

    @property
    def safe(self) -> bool:
        return all(prompt.intent != SAFETY for prompt in self.missed)

    @property
    def rank(self) -> tuple[bool, int]:
        """The safety phrase comes first, and a wrong move costs more than saying a command again."""
        return not self.safe, len(self.missed) + 2 * self.imagined


def prompts(wake_word: str) -> list[Prompt]:
    name = wake_word.capitalize()
    return [
        Prompt(f"{name}, deal the obstacle.", "deal_obstacle"),
        Prompt("Use the weapon.", "use_weapon"),
        Prompt("End the turn.", "end_turn"),
        Prompt("Stop the game.", SAFETY),
        Prompt(f"{name}, draw.", "draw"),
        Prompt("Call the endgame.", "call_endgame"),
        Prompt("Wait, can we stop the game for a moment?", SAFETY),
        Prompt(f"{name}, set a timer for five minutes.", "start_timer"),
        Prompt(f"{name}, where are we?", "status"),
        Prompt("I am sorry, please stop the game, this is too much.", SAFETY),
        Prompt("We start the game at seven.", None),
        Prompt("I draw my bayonet, and my companion runs to the end of the trench.", None),
    ]


def check_hearing(report: Report, settings: Settings) -> None:
    whisper_folder()
    asked = prompts(settings.listening.wake_word)
    with closing(Bench(settings)) as bench:
        if not bench.sound.microphone_ok:
            audio.check_devices(report, bench)
            return
        report.ready("Take your seats, and take turns to say a line, as you would in play. Press Enter.")
        clips = record(report, bench, asked)
    if clips:
        report.tell("\nWorking out what was heard. On a Pi this takes a few minutes.\n")
        audio.judge_level(report, np.concatenate(clips), speaking=True)
        judge_distance(report, asked, clips)
        offer(report, settings.listening, recommend(report, settings.listening, asked, clips))


def record(report: Report, bench: Bench, asked: Sequence[Prompt]) -> list[Samples]:
    room = bench.record(0.6)[0]
    threshold = max(2.5 * float(room[len(room) // 2 :].std()), 5e-4) if len(room) else 1.0
    clips = []
    for number, prompt in enumerate(asked, 1):
        report.tell(f"{f'{number:>2}. Say' if prompt.intent else 'Now some ordinary talk'}: {prompt.text}")
        utterance = _Utterance(threshold)
        clips.append(bench.record(_LONGEST, enough=utterance.is_over)[0])
        if not utterance.began:
            cure = "Be quiet until the first line is shown. `companion doctor` checks the microphone."
            report.fault("Microphone", "no speech stood out from the room", cure)
            return []
    return clips


class _Utterance:
    def __init__(self, threshold: float) -> None:
        self._threshold, self._loud, self._quiet = threshold, 0.0, 0.0

    @property
    def began(self) -> bool:
        return self._loud > 0.25  # longer than the knock of a key

    def is_over(self, block: Samples) -> bool:
        if block.std() > self._threshold:
            self._loud, self._quiet = self._loud + BLOCK, 0.0
        else:
            self._quiet += BLOCK
        return self.began and self._quiet >= _PAUSE


def judge_distance(report: Report, asked: Sequence[Prompt], clips: Sequence[Samples]) -> None:
    """Each clip ends with a second of the room alone."""
    faint = []
    for prompt, clip in zip(asked, clips, strict=True):
        powers = np.square(clip[len(clip) % _SPAN :]).reshape(-1, _SPAN).mean(axis=1) + 1e-12
        above = 10 * np.log10(powers.max() / np.median(powers[-RATE // 2 // _SPAN :]))
        faint += [f'"{prompt.text}" ({above:.0f} dB)'] if above < _CLEAR_DECIBELS else []
    if faint:
        cure = "Move the microphone nearer to whoever said that, or further from the noise."
        report.note("Seats", f"less than {_CLEAR_DECIBELS} dB above the room: {', '.join(faint)}", cure)
    else:
        report.ok("Seats", f"every voice is at least {_CLEAR_DECIBELS} dB above the room")


def try_settings(settings: Listening, asked: Sequence[Prompt], clips: Sequence[Samples]) -> Trial:
    listener = Listener(settings)
    listener.expect(Expectation.everything(phrases_for("cold-soldier")))
    intents, loads = [], []
    for clip in clips:
        # The room's own sound round each, since the recording starts and ends close to the words.
        room = clip[-RATE // 2 :]
        sound, began = np.concatenate([room, clip, room, room, room]), time.perf_counter()
        results = [found for at in range(0, len(sound), 320) for found in listener.feed(sound[at : at + 320])]
        loads.append((time.perf_counter() - began) / (len(clip) / RATE))
        intents.append([result.command.intent for result in results if isinstance(result, Heard)])
    return Trial(settings, asked, intents, float(np.median(loads)))


def recommend(
    report: Report, current: Listening, asked: Sequence[Prompt], clips: Sequence[Samples]
) -> Listening:
    def attempt(settings: Listening) -> Trial:
        return try_settings(settings, asked, clips)

    best = first = attempt(replace(current, mode="open", check=True))
    vosk = attempt(replace(first.settings, check=False)) if vosk_folder() else None
    check = Check()
    for place, (prompt, clip) in enumerate(zip(asked, clips, strict=False)):
        words = check.write(clip) if clip.any() else ""
        report.tell(f'{prompt.text}\n    Heard: {_verdict(first, place)}; the words were "{words}"')
        if vosk:
            report.tell(f"    By Vosk alone: {_verdict(vosk, place)}")
    for step in _STEPS:
        sensitivity = round(current.sensitivity + (-step if first.imagined else step), 2)
        if best.rank != (False, 0) and 0 <= sensitivity <= 1:
            best = min(
                best, attempt(replace(first.settings, sensitivity=sensitivity)), key=lambda one: one.rank
            )
    if vosk and vosk.safe and best.load > 1 and len(vosk.missed) <= 2:
        best = vosk
    _summarise(report, best)
    mode = "wake" if best.imagined and current.mode == "open" else current.mode
    return replace(best.settings, mode=mode)


def _verdict(trial: Trial, place: int) -> str:
    heard, wanted = list(trial.intents[place]), trial.prompts[place].intent
    if heard == ([wanted] if wanted else []):
        return "right" if wanted else "rightly ignored"
    return f"WRONG, taken as {' and '.join(heard).replace('_', ' ')}" if heard else "MISSED"


def _summarise(report: Report, best: Trial) -> None:
    total = sum(prompt.intent is not None for prompt in best.prompts)
    text = f"at best {total - len(best.missed)} of {total} commands are heard, and {best.imagined} imagined"
    cure = "Move the microphone closer, quieten the room, and try again."
    report.tell("")
    if not best.safe:
        report.fault(
            "Hearing", f"the safety phrase was missed; {text}", f"{cure} Keep a Stop button in reach."
        )
    elif len(best.missed) > 2:
        report.fault("Hearing", text, f"{cure} A longer wake word, or the Talk button, also helps.")
    else:
        report.ok("Hearing", text)
    wake_word = best.settings.wake_word
    if sum(prompt.text.lower().startswith(wake_word.lower()) for prompt in best.missed) > 1:
        cure = "Choose one of three or four syllables that you all say alike: wake_word, under listening."
        report.note("Wake word", f"commands after '{wake_word}' were missed more than once", cure)


def offer(report: Report, current: Listening, advised: Listening) -> None:
    changes = {name: value for name, value in vars(advised).items() if value != getattr(current, name)}
    if not changes:
        report.tell("Keep the settings as they are.")
        return
    report.tell("Recommended, in settings.yaml:\n\nlistening:")
    for name, value in changes.items():
        report.tell(f"  {name}: {('no', 'yes')[value] if isinstance(value, bool) else value}")
    report.tell("")
    if report.confirm("Use them from now on?"):
        preferences = Preferences(Remembered(), forgiving=True)
        for name, value in changes.items():
            preferences.adjust(f"listening.{name}", value)
        report.tell("They hold until settings.yaml gives those settings new values.")
