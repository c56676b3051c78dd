"""The real device: sound, hearing and pins, and the telling of their faults."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from companion import speak
from companion.devices.sound import Sound
from companion.engine.lines import Line, line
from companion.fetch.catalogue import catalogue
from companion.fetch.condition import condition
from companion.listen.events import Expectation
from companion.listen.sound import Samples
from companion.runtime.hearing import Expecting, as_inputs
from companion.runtime.table import Table
from companion.session import effects
from companion.session.effects import Effect
from companion.session.game import STOP
from companion.session.inputs import Equipment, FaultReport, Given, Input, Origin, Pressed, TalkButton
from companion.settings import Listening, Settings
from companion.signals.lamps import Lamps
from companion.signals.signals import Signals

if TYPE_CHECKING:
    from companion.listen.live import LiveListener

SILENT_MICROPHONE_SECONDS = 10


class Hardware(Expecting):
    def __init__(self, table: Table, *, hearing: bool, appliance: bool, faults_aloud: bool, wav: Any) -> None:
        """With `wav`, speech goes there and no speaker is opened."""
        super().__init__(self._listen_for)
        self.takes_press: Callable[[], bool] = lambda: False  # whether the page has a use for a button
        self._table, self._loop, self._wav = table, table.loop, wav
        self._hearing, self._appliance, self._faults_aloud = hearing, appliance, faults_aloud
        self._settings = table.preferences.settings
        self._expectation: Expectation | None = None
        self._equipment: Equipment | None = None
        self._faults: dict[str, str | None] = {}
        self._have_worked: set[str] = set()
        self._muted = self._model_is_lacking = False
        self.listener = self._new_listener()
        self.signals = Signals(self._settings.signals, self._pressed)
        self.sound = self._new_sound()
        table.speech.on_sounding = lambda text: self.listener.saying(text) if self.listener else None

    def _new_listener(self) -> "LiveListener | None":
        if not self._hearing:
            return None
        from companion.listen.live import LiveListener

        return LiveListener(self._settings.listening)

    def _new_sound(self) -> Sound:
        speaking = self._settings.speaking
        microphone = self._settings.listening.microphone if self._hearing else None
        speaker = None if self._wav else speaking.speaker
        return Sound(
            microphone,
            speaker,
            self._pull,
            speak.RATE,
            self._deliver,
            self._gap,
            speaker_rate=speaking.speaker_rate,
        )

    # On the loop's thread

    def perform(self, effect: Effect) -> None:
        super().perform(effect)
        match effect:
            case effects.Buzz(cue=None):
                self.signals.silence()
            case effects.Buzz(cue=cue) if cue and not self.signals.buzz(cue):
                self._table.speech.perform(effects.PlayCue(cue))
            case effects.Flash():
                self.signals.flash(effect.kind)
            case effects.ToNarrator() if self.never_had("speaker") and not self._appliance:
                # The terminal is all there is, so nothing should wait on unheard speech.
                self._table.narrator.hurry()

    def _listen_for(self, expectation: Expectation) -> None:
        self._expectation = expectation
        if self.listener:
            self.listener.expect(expectation)

    def note_missing_devices(self) -> None:
        """Before the first request is served, whose reply may depend on them."""
        for fault in self._changed_faults():
            self._loop.post(fault)

    def poll(self) -> Iterator[Input]:
        if self.listener:
            yield from as_inputs(self.listener.poll())
        yield from self._changed_faults()
        equipment = Equipment(
            listener=self._hearing,
            listening=self.listening,
            lamps=self.signals.has_lamps,
            buzzer=self.signals.has_buzzer,
            appliance=self._appliance,
            microphone_silent=self.sound.silent_for > SILENT_MICROPHONE_SECONDS,
            microphone_clipping=self.sound.clipping,
        )
        if equipment != self._equipment:
            self._equipment = equipment
            yield equipment

    def _changed_faults(self) -> Iterator[FaultReport]:
        self._have_worked |= {name for name in ("microphone", "speaker") if getattr(self.sound, name)}
        for change in self.sound.poll():
            spoken = line("microphone_back" if change.working else "microphone_lost")
            message = None if change.working else change.message
            yield from self._fault(change.device, message, spoken if change.device == "microphone" else None)
            if change.working:
                self._table.notice(change.message)
        yield from self._fault("pins", self.signals.fault)
        if self.listener and (self.listener.fault or self.listener.ready):
            fault = self.listener.fault
            news = bool(fault) != bool(self._faults.get("hearing"))
            if fault and fault != self._faults.get("hearing"):
                self._table.jobs.call("device", self._look_for_model)
            yield from self._fault(
                "hearing", fault, line("hearing_lost" if fault else "hearing_back") if news else None
            )

    def _fault(self, part: str, message: str | None, spoken: Line | None = None) -> Iterator[FaultReport]:
        if self._faults.get(part) != message:
            self._faults[part] = message
            yield FaultReport(part, message, spoken if self._faults_aloud else None)

    def end_pass(self, now: float) -> None:
        snapshot = self._loop.snapshot()
        self._muted = snapshot.muted
        self.signals.show(Lamps.of(snapshot, now))
        self.signals.tick(now)

    def configure(self, settings: Settings) -> None:
        self._table.jobs.call("device", partial(self._reopen, settings))

    def close(self) -> None:
        for part in (self.sound, self.listener, self.signals):
            if part:
                part.close()

    # On other threads

    def hush(self) -> None:
        self.signals.silence()

    def _pull(self, frames: int) -> Samples:
        samples = self._table.narrator.pull(frames)
        if self._wav:
            self._wav.write(samples)
        return samples

    def _deliver(self, microphone: Samples, played: Samples) -> None:
        if self.listener and not self._muted:
            self.listener.feed(microphone, played)

    def _gap(self) -> None:
        if self.listener:
            self.listener.gap()

    def _pressed(self, name: str, pressed: bool) -> None:
        if name == "stop":
            if pressed:
                self._loop.post(Given(STOP, origin=Origin.BUTTON))
        elif pressed and self.takes_press():
            return
        elif name == "talk":
            self._loop.post(TalkButton(pressed))
            if self.listener:
                self.listener.talk_button(pressed)
            if pressed:
                self._loop.post(Pressed("talk", origin=Origin.BUTTON))
        elif pressed:
            self._loop.post(Pressed("next", origin=Origin.BUTTON))

    def _reopen(self, settings: Settings) -> None:
        old, self._settings = self._settings, settings
        if old.signals != settings.signals:
            self.signals.close()
            self.signals = Signals(settings.signals, self._pressed)
        if _devices(old) != _devices(settings):
            self.sound.close()
            self.sound = self._new_sound()
        if self.listener and _tuning(old) != _tuning(settings):
            retired, self.listener = self.listener, self._new_listener()
            if self._expectation:
                self._listen_for(self._expectation)
            retired.close()

    def _look_for_model(self) -> None:
        self._model_is_lacking = condition(catalogue()["whisper-tiny"]) != "whole"

    def never_had(self, device: str) -> bool:
        """As against one that was unplugged, and may come back."""
        return bool(self._faults.get(device)) and device not in self._have_worked

    @property
    def listening(self) -> bool:
        return self.listener is not None and self.listener.ready and self.sound.microphone_ok

    @property
    def level(self) -> float:
        return 0 if self._muted else self.sound.level

    @property
    def healthy(self) -> bool:
        """No restart would bring a missing model, and buttons and the page still play without one."""
        hearing = self.listener is None or self.listener.healthy or self._model_is_lacking
        return hearing and self.sound.healthy and self._table.narrator.healthy

    def health(self) -> dict[str, Any]:
        sound = self.sound
        figures = ("level", "clipping", "silent_for", "overflows", "underflows")
        return {
            "microphone": sound.microphone and sound.microphone.name,
            "speaker": sound.speaker and sound.speaker.name,
            **{name: getattr(sound, name) for name in figures},
            "listening": self.listening,
        }


def _devices(settings: Settings) -> tuple[object, ...]:
    return settings.listening.microphone, settings.speaking.speaker, settings.speaking.speaker_rate


def _tuning(settings: Settings) -> Listening:
    """The listener's own settings, less those that the session applies."""
    return replace(settings.listening, mode="open", never_bare=(), microphone="")
