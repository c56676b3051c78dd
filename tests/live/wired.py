"""The `companion` command on simulated pins, which a test presses and reads through a socket."""

import os
import socket
import sys
import threading

from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin

from companion.cli.main import main
from companion.listen.events import Heard
from companion.listen.live import LiveListener
from companion.session.game import STOP

injected = []  # as if the listener had just reported it
poll = LiveListener.poll


def serve(channel):
    for request in channel:
        action, number = request.split()
        pin = Device.pin_factory.pin(int(number))
        if action == "hear_stop":
            injected.append(Heard(STOP, "stop the game", False, 0))
        elif action != "read":
            getattr(pin, action)()
        print(float(pin.state), file=channel, flush=True)


if __name__ == "__main__":
    os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
    Device.pin_factory = MockFactory(pin_class=MockPWMPin)
    LiveListener.poll = lambda self: [injected.pop()] if injected else poll(self)
    channel = socket.socket(fileno=int(sys.argv[1])).makefile("rw")
    threading.Thread(target=serve, args=(channel,), daemon=True).start()
    sys.exit(main(sys.argv[2:]))
