"""What a companion that is running says of itself. It holds the devices, so the doctor leaves them be."""

from companion.control import Message
from companion.doctor.audio import MIXER
from companion.doctor.report import Report

HOW_TO_STOP = (
    "leave `companion play`, or on a Pi run:\n"
    "  sudo systemctl stop table-companion; companion doctor{options}; sudo systemctl start table-companion"
)


def check_running(report: Report, health: Message) -> None:
    for role in ("microphone", "speaker"):
        if health[role]:
            report.ok(role.capitalize(), f"{health[role]}, in use by the running companion")
    if health["clipping"]:
        report.fault("Microphone level", "it clips", f"Lower its capture level with {MIXER}")
    elif health["silent_for"] > 10:
        cure = f"Switch off its own mute button, or unmute its capture control with {MIXER}"
        report.note("Microphone level", f"pure silence for {health['silent_for']:.0f} s", cure)
    for fault in health["faults"]:
        report.fault("Running companion", fault, "It keeps trying. The full check says how to mend it.")
    if not health["faults"]:
        report.ok("Running companion", "reports no fault")
    report.tell(
        "\nThe companion is running, so echo, lamps, buzzer, buttons and speed were not tried.\n"
        f"For the full check, {HOW_TO_STOP.format(options='')}"
    )
