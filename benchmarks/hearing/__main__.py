"""How well and how cheaply the companion hears. Needs the labelled scenes and rulebooks in ../shared."""

import argparse
import importlib
import sys

from benchmarks.hearing.voices import SHARED

PARTS = {
    "scenes": "accuracy",
    "talk": "accuracy",
    "microphones": "accuracy",
    "interruptions": "speaking",
    "itself": "speaking",
    "background": "speaking",
    "baselines": "speed",
    "slow": "speed",
    "growth": "speed",
    "stages": "stages",
    "sensitivity": "stages",
    "tuning": "stages",
    "live": "live",
}

parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default, all")
parser.add_argument("--hours", type=float, default=5, help="of generated talk")
parser.add_argument(
    "--slowdown", type=float, nargs="+", default=[12], help="for `slow`; 12 stands for a Pi 4"
)
parser.add_argument("--errors", action="store_true", help="list each miss and false command")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"there is no part called {unknown.pop()}")
if not SHARED.is_dir():
    sys.exit(f"{SHARED} is absent")
for part in arguments.parts or PARTS:
    getattr(importlib.import_module(f"benchmarks.hearing.{PARTS[part]}"), part)(arguments)
