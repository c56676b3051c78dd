"""Checks of each lamp, the buzzer and each button, with the user as witness."""

import queue
import time
from contextlib import closing, suppress

from companion.doctor.report import Report
from companion.settings import Signalling
from companion.signals import board
from companion.signals.lamps import DARK, Colour, Light
from companion.signals.signals import Signals

PATIENCE = 15.0  # seconds to press a button


def check_pins(report: Report, settings: Signalling) -> None:
    presses: queue.Queue[str] = queue.Queue()

    def on_button(name: str, pressed: bool) -> None:
        if pressed:
            presses.put(name)

    loud = Signalling(settings.profile, quiet=False, gpio_chip=settings.gpio_chip)
    with closing(Signals(loud, on_button)) as signals:
        if signals.fault:
            report.fault(
                "Pins", signals.fault, "With nothing wired, set profile under signals to speakerphone."
            )
        elif not board.has_pins(settings.gpio_chip):
            report.note(
                "Pins", "this computer has none: the terminal shows the lamps, the speaker sounds cues"
            )
        elif not (signals.has_lamps or signals.has_buzzer or signals.has_buttons):
            report.ok("Pins", f"the profile {settings.profile} uses none")
        if signals.has_lamps or signals.has_buzzer or signals.has_buttons:
            if not report.ready(f"Next are the parts of the profile {settings.profile}. Press Enter."):
                report.note("Pins", "they open, but nobody was there to watch the lamps or press the buttons")
                return
            _check_lamps(report, signals)
            _check_buzzer(report, signals)
            _check_buttons(report, signals, presses)


def _check_lamps(report: Report, signals: Signals) -> None:
    if not signals.has_lamps:
        return
    profile = signals.profile
    colours: tuple[Colour, ...] = ("green", "amber", "red") if profile.lamps else ("red", "green", "blue")
    for colour in colours:
        signals.shine(Light(colour))
        pin = profile.pins.get(("lamps" if profile.lamps else "rgb", colour))
        cure = (
            f"Follow GPIO {pin} through its resistor to the lamp, and try the lamp the other way round. "
            "If the other colours are lit instead, change active_high in the profile."
        )
        seen = report.confirm(f"Is the light {colour}, and only {colour}?")
        _record(report, f"Lamp, {colour}", seen, cure if pin else "Press the HAT firmly onto all 40 pins.")
    signals.shine(DARK)


def _check_buzzer(report: Report, signals: Signals) -> None:
    wiring = signals.profile.buzzer
    if not (wiring and signals.buzz("warning")):
        return
    began = time.monotonic()
    while time.monotonic() < began + 0.6:
        signals.tick(time.monotonic())
        time.sleep(0.01)
    signals.silence()
    other = "passive" if wiring.kind == "active" else "active"
    cure = (
        f"Clicks or a rasp: it is {other}, so choose the profile for that kind. "
        "A tone that never stops: change active_high in the profile. "
        f"Nothing: follow GPIO {wiring.pin} to the transistor, and check the buzzer's + leg. "
        "Very faint: it is a piezo, so put a 1 kΩ resistor across it."
    )
    _record(report, "Buzzer", report.confirm("Did the buzzer beep twice, and stop?"), cure)


def _check_buttons(report: Report, signals: Signals, presses: queue.Queue[str]) -> None:
    pins = signals.profile.buttons.pins
    stuck = [name for name in signals.buttons if signals.held(name)]
    for name in signals.buttons:
        topic = f"{name.capitalize()} button"
        if name in stuck:
            cure = "Two legs of a four-legged button are always joined: use diagonally opposite ones."
            report.fault(topic, "it reads as pressed all the time", cure)
            continue
        while not presses.empty():
            presses.get()
        report.tell(f"  ?    Press the {name.capitalize()} button.")
        pressed = None
        with suppress(queue.Empty):
            pressed = presses.get(timeout=PATIENCE)
        if pressed == name:
            report.ok(topic, "works")
        elif pressed:
            cure = f"Move its wire from GPIO {pins[pressed]} to GPIO {pins[name]}."
            report.fault(topic, f"it acts as the {pressed.capitalize()} button", cure)
        else:
            report.fault(
                topic, "no press arrived", f"It must join GPIO {pins[name]} to ground while pressed."
            )


def _record(report: Report, topic: str, works: bool | None, cure: str) -> None:
    if works is None:
        report.note(topic, "not checked")
    elif works:
        report.ok(topic, "works")
    else:
        report.fault(topic, "it does not do what it should", cure)
