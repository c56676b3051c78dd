"""A progress bar for rendering speech."""

import sys
from collections.abc import Callable


def show_rendering(what: str, render: Callable[[Callable[[int, int], None]], list[str]]) -> bool:
    """Returns whether all went well. In a log, there is a line for each tenth."""
    from rich.console import Console
    from rich.progress import Progress

    console, tenths = Console(file=sys.__stderr__), set()  # sys.stderr would spell out its codes
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(what, visible=False)

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total, visible=True)
            if not console.is_terminal and (tenth := 10 * done // total) not in tenths:
                tenths.add(tenth)
                print(f"{what}: {10 * tenth}% rendered", file=sys.stderr, flush=True)

        faults = render(advance)
    for fault in faults:
        print(f"{what}: {fault}", file=sys.stderr)
    return not faults
