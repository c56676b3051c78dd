"""How long the command takes to start, answer once and end.

python -m benchmarks.start [OTHER]    # OTHER: the `companion` of another installation, to compare with
"""

import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.folders import fresh_data_folder

RUNS = 7
COMMANDS = (
    "play dulce --script -",
    "play cold-soldier --script -",
    "play any-game --script -",
    "status",
    "say help",
)


def cpu_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def timed(program, command):
    began, used = time.perf_counter(), cpu_seconds()
    subprocess.run([program, *command.split()], input=b"where are we\n", capture_output=True)
    return time.perf_counter() - began, cpu_seconds() - used


def main():
    programs = [Path(sys.executable).with_name("companion"), *sys.argv[1:]]
    for command in COMMANDS:
        times = {program: [] for program in programs}
        for _ in range(RUNS):
            for program in programs:
                with fresh_data_folder():
                    times[program].append(timed(program, command))
        medians = (map(statistics.median, zip(*each, strict=True)) for each in times.values())
        print(f"{command:30}", *(f"{wall:.2f} s ({cpu:.2f} s of CPU)" for wall, cpu in medians), sep="   ")


if __name__ == "__main__":
    main()
