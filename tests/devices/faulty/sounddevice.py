"""Stands in for sounddevice when a test injects a fault. FAULTY_SOUND names a folder that holds the world.

Like the real one it lists devices once, at import, and refuses formats that a device does not have.
"""

import json
import os
import time
from array import array
from math import pi, sin
from pathlib import Path
from types import SimpleNamespace

_FOLDER = Path(os.environ["FAULTY_SOUND"])


def _world():
    return json.loads((_FOLDER / "world.json").read_text())


if not _world()["portaudio"]:
    raise OSError("PortAudio library not found")

_DEVICES = []


def _terminate():
    _DEVICES.clear()


def _initialize():
    """Like ALSA's, `sysdefault` converts for one card, and is listed only if that card can be opened."""
    _DEVICES.extend(_world()["devices"])
    card = f"(hw:{os.environ.get('ALSA_PCM_CARD', 0)},0)"
    behind = [device["name"] for device in _DEVICES if device.get("iec958") and card in device["name"]]
    _DEVICES.extend({"name": "sysdefault", "inputs": 0, "outputs": 128, "behind": name} for name in behind)


_initialize()
default = SimpleNamespace(device=(0, 0))


class PortAudioError(Exception):
    pass


def query_devices():
    return [
        {
            "name": device["name"],
            "max_input_channels": device["inputs"],
            "max_output_channels": device["outputs"],
            "default_samplerate": float(device.get("capture_rates", [48000])[0]),
        }
        for device in _DEVICES
    ]


class _Stream:
    write_available = 0

    def __init__(self, *, device, samplerate, channels, dtype, blocksize, latency):
        listed = _DEVICES[device]
        self._name = listed.get("behind", listed["name"])
        if listed.get("state") == "busy":
            raise PortAudioError("Device unavailable", -9985)
        if channels != 2:
            raise PortAudioError("Invalid number of channels", -9998)
        if samplerate not in listed.get(self.RATES, [48000]):
            raise PortAudioError("Invalid sample rate", -9997)
        if dtype != "int16" or listed.get("iec958"):
            raise PortAudioError("Sample format not supported", -9994)
        (_FOLDER / "opened").write_text(self._name)
        self.samplerate, self.channels, self._frames = float(samplerate), channels, 0

    def start(self):
        self._began = time.monotonic()

    def _pass(self, frames):
        self._frames += frames
        time.sleep(max(0, self._began + self._frames / self.samplerate - time.monotonic()))
        world = _world()
        device = next((device for device in world["devices"] if device["name"] == self._name), None)
        state = device.get("state", "") if device else world["unplugged"]
        if state == "error":
            raise PortAudioError("Unanticipated host error", -9999)
        if state == "hang":
            time.sleep(600)
        if state == "abort":
            os.abort()
        return state


class RawInputStream(_Stream):
    RATES = "capture_rates"

    def read(self, frames):
        state = self._pass(frames)
        peak = {"zeros": 0, "loud": 90000}.get(state, 10000)
        tone = (peak * sin(2 * pi * 1000 * index / 48000) for index in range(frames) for _ in range(2))
        return array("h", (max(-32768, min(32767, int(sample))) for sample in tone)), state == "overflow"


class RawOutputStream(_Stream):
    RATES = "playback_rates"

    def write(self, samples):
        self._pass(len(samples) // 4)
        with (_FOLDER / "played").open("ab") as played:
            played.write(samples)
        return False
