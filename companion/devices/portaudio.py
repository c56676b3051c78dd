"""One PortAudio stream, in a worker process of its own.

PortAudio lists devices only once, cannot list them again without ending every stream, and may hang or
abort when a device goes. A process for each stream lets one be found afresh while the other plays on.
"""

import contextlib
import fcntl
import os
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from companion.devices import wm8960
from companion.errors import CompanionError

Role = Literal["microphone", "speaker"]

BLOCK = 0.02  # seconds
# A full speaker buffer and the block in hand are what still sounds after a stop.
_BUFFER = {"microphone": 0.4, "speaker": 0.04}
_TRIAL_BLOCKS = 6  # more than the speaker's buffer holds
_CARD_NUMBER = re.compile(r"\s*\((?:plug)?hw:(\d+),\d+\)")
_BUILT_INTO_A_PI = re.compile(r"hdmi|bcm2835 (headphones|alsa)", re.IGNORECASE)
_PI_HDMI = "vc4-hdmi"
# Many speakerphones offer their microphone's 16 kHz for playing too, but play correctly only at this rate.
_SPEAKER_RATE = 48_000
_FORMAT_ERRORS = (-9998, -9997, -9994)  # PortAudio's codes for channels, rate and sample format
_SOUND_SERVERS = ("pipewire", "pulse")
_MAYBE_BUSY = "It may be unplugged, or in use by the companion's service or by PipeWire."


@dataclass(frozen=True)
class Opened:
    name: str
    rate: int
    channels: int


@dataclass(frozen=True)
class Captured:
    samples: bytes  # interleaved int16
    overflowed: bool


@dataclass(frozen=True)
class Written:
    room: int  # frames that would fit at once
    underflowed: bool


@dataclass(frozen=True)
class Card:
    index: int
    name: str  # without the card's number, which changes between boots
    number: str | None  # None for a device that ALSA makes up, such as "default"
    rate: int
    channels: int


class Stream:
    """A worker's handler. None starts it; after that a speaker takes blocks of interleaved int16."""

    def __init__(self, role: Role, wanted: str, rate: int, forced_rate: int = 0) -> None:
        self._role = role
        wm8960.switch_on(role)
        with _one_at_a_time():
            self._library = _load()
            card = choose(role, wanted, _cards(self._library, role), self._default())
            if card.number and card.name.startswith(_PI_HDMI):
                card = self._through_alsa(card, card.number)
            first = _SPEAKER_RATE if role == "speaker" else rate
            rates = (forced_rate,) if forced_rate else (first, card.rate, 48_000, 44_100, rate, 16_000)
            self._stream = self._open(card, rates)
        self._opened = Opened(card.name, round(self._stream.samplerate), self._stream.channels)

    def __call__(self, samples: bytes | None) -> Iterator[Opened | Captured | Written]:
        try:
            if samples is not None:
                underflowed = self._stream.write(samples)
                yield Written(self._stream.write_available, bool(underflowed))
                return
            frames = round(self._opened.rate * BLOCK)
            self._stream.start()
            # A device that opens and then hangs must not be announced as working.
            if self._role == "speaker":
                self._stream.write(bytes(2 * self._opened.channels * frames * _TRIAL_BLOCKS))
            else:
                self._stream.read(frames)
            yield self._opened
            while self._role == "microphone":
                block, overflowed = self._stream.read(frames)
                yield Captured(bytes(block), bool(overflowed))
        except self._library.PortAudioError as error:
            raise CompanionError(str(error.args[0])) from error

    def _default(self) -> int:
        return int(self._library.default.device[self._role == "speaker"])

    def _through_alsa(self, card: Card, number: str) -> Card:
        """A Pi's HDMI takes only IEC958 frames, which ALSA's `sysdefault` makes for the card named here."""
        os.environ["ALSA_PCM_CARD"] = number
        # Listing the devices again has no public call, and is safe only while no stream is open.
        self._library._terminate()
        self._library._initialize()
        for converter in _cards(self._library, self._role):
            if converter.name == "sysdefault":
                return replace(converter, name=card.name)
        raise CompanionError(f"'{card.name}' cannot be opened through ALSA's sysdefault. {_MAYBE_BUSY}")

    def _open(self, card: Card, rates: tuple[int, ...]) -> Any:
        """The first format that the device takes. Many USB devices do only their own rate, in stereo."""
        kind = self._library.RawOutputStream if self._role == "speaker" else self._library.RawInputStream
        tried, other_refusal = dict.fromkeys(rates), ""
        for tried_rate in tried:
            for channels in dict.fromkeys((1, min(2, card.channels), card.channels)):
                try:
                    return kind(
                        device=card.index,
                        samplerate=tried_rate,
                        channels=channels,
                        dtype="int16",
                        blocksize=round(tried_rate * BLOCK),
                        latency=_BUFFER[self._role],
                    )
                except self._library.PortAudioError as error:
                    if not any(code in error.args for code in _FORMAT_ERRORS):
                        other_refusal = other_refusal or str(error.args[0])
        if other_refusal:
            raise CompanionError(f"'{card.name}' cannot be opened ({other_refusal}). {_MAYBE_BUSY}")
        cure = "Change speaker_rate in the settings." if len(rates) == 1 else f"Choose another {self._role}."
        raise CompanionError(
            f"'{card.name}' takes no 16-bit sound at {', '.join(map(str, tried))} Hz. {cure}"
        )


class Lister:
    """A worker's handler that names the devices for a role."""

    def __init__(self) -> None:
        with _one_at_a_time():
            self._library = _load()

    def __call__(self, role: Role) -> Iterator[list[str]]:
        yield [card.name for card in _cards(self._library, role)]


def choose(role: Role, wanted: str, cards: list[Card], default: int) -> Card:
    """The device whose name holds `wanted`, or the likeliest one if that is empty."""
    fragment = _CARD_NUMBER.sub("", wanted).strip().casefold()
    if not cards:
        raise CompanionError(f"none was found. {_MAYBE_BUSY}")
    if not fragment:
        return _likeliest(cards, default)
    found = [card for card in cards if card.name.casefold() == fragment]
    found = found or [card for card in cards if fragment in card.name.casefold()]
    if not found:
        raise CompanionError(f"none has '{wanted}' in its name; there is {_names(cards)}. {_MAYBE_BUSY}")
    if len({card.name for card in found}) > 1 and len({card.number or card.name for card in found}) > 1:
        raise CompanionError(f"'{wanted}' fits {_names(found)}. Give more of the {role}'s name.")
    return found[0]


def _likeliest(cards: list[Card], default: int) -> Card:
    usual = next((card for card in cards if card.index == default), cards[0])
    if servers := [card for card in cards if card.name in _SOUND_SERVERS]:
        return servers[0] if usual.number else usual
    hardware = [card for card in cards if card.number]
    if not any(_BUILT_INTO_A_PI.search(card.name) for card in hardware):
        return usual
    # ALSA's default on a Pi is often HDMI. What was plugged in comes first, then the jack.
    return min(hardware, key=lambda card: (bool(_BUILT_INTO_A_PI.search(card.name)), _is_hdmi(card)))


def _is_hdmi(card: Card) -> bool:
    return "hdmi" in card.name.casefold()


def _names(cards: list[Card]) -> str:
    return ", ".join(dict.fromkeys(f"'{card.name}'" for card in cards))


def _cards(library: Any, role: Role) -> list[Card]:
    cards = []
    for index, device in enumerate(library.query_devices()):
        if channels := device["max_output_channels" if role == "speaker" else "max_input_channels"]:
            number = _CARD_NUMBER.search(device["name"])
            name, rate = _CARD_NUMBER.sub("", device["name"]), round(device["default_samplerate"])
            cards.append(Card(index, name, number[1] if number else None, rate, channels))
    return cards


def _load() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise CompanionError("PortAudio is missing. Install it: sudo apt install libportaudio2") from error
    except Exception as error:  # a PortAudioError, whose class comes with the import that failed
        raise CompanionError(f"PortAudio does not start ({error}).") from error
    return sounddevice


@contextlib.contextmanager
def _one_at_a_time(patience: float = 3.0) -> Iterator[None]:
    """PortAudio opens every device to list it, so two that start together find each other's busy."""
    with Path(__file__).open("rb") as lock:
        give_up = time.monotonic() + patience
        while time.monotonic() < give_up:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except OSError:
                time.sleep(0.02)
        yield
