"""`companion doctor`: checks each part, and says how to mend what is wrong. Exits 1 on a fault."""

import argparse
from contextlib import closing

from companion import control
from companion.doctor import audio, files, pins, running, speed, system
from companion.doctor.bench import Bench
from companion.doctor.report import Report
from companion.errors import CompanionError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--hearing",
        action="store_true",
        help="say ten commands, see what was heard, and get settings to suit",
    )


def run(arguments: argparse.Namespace) -> int:
    report = Report()
    _check_hearing(report) if arguments.hearing else _check_everything(report)
    count = f"{report.faults} fault{'s' if report.faults > 1 else ''} to mend."
    report.tell(f"\n{count if report.faults else 'No fault was found.'}")
    return 1 if report.faults else 0


def _check_everything(report: Report) -> None:
    settings = files.check_settings(report)
    files.check_models(report, settings)
    files.check_words(report, settings)
    files.check_poems(report)
    files.check_sounds(report)
    files.check_disk(report)
    files.check_permissions(report)
    speed.check_board(report)
    system.check_swap(report)
    try:
        health = control.ask("health")
    except CompanionError as error:
        report.fault("Running companion", str(error), "Restart it: sudo systemctl restart table-companion")
        return
    if health is not None:
        system.check_mixer(report, system.mixer_state())
        running.check_running(report, health)
        return
    files.check_saves(report)
    mixer = system.mixer_state()
    with closing(Bench(settings)) as bench:
        audio.check_devices(report, bench)
        system.check_mixer(report, before=mixer)
        audio.check_speaker(report, bench)
        audio.check_level(report, bench)
    pins.check_pins(report, settings.signals)
    speed.check_speed(report, settings)


def _check_hearing(report: Report) -> None:
    from companion.doctor.hearing import check_hearing

    if control.running():
        how = running.HOW_TO_STOP.format(options=" --hearing")
        raise CompanionError(f"the companion is running, and would obey the commands. First {how}")
    check_hearing(report, files.check_settings(report))
