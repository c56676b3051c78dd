"""A progress bar for slow work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial


@contextmanager
def progress_bar(done_as: str = "") -> Iterator[Callable[[str, int, int], None]]:
    """Takes what is being done, how much, and of how much. In a log, there is a line for each tenth."""
    from rich.console import Console
    from rich.progress import Progress

    console, tenths = Console(file=sys.__stderr__), set()  # sys.stderr would spell out its codes
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", visible=False)

        def advance(what: str, done: int, total: int) -> None:
            bar.update(task, description=what, completed=done, total=total, visible=True)
            if not console.is_terminal and (what, tenth := 10 * done // total) not in tenths:
                tenths.add((what, tenth))
                print(f"{what}: {10 * tenth}% {done_as}".rstrip(), file=sys.stderr, flush=True)

        yield advance


def show_rendering(what: str, render: Callable[[Callable[[int, int], None]], list[str]]) -> bool:
    """Returns whether all went well."""
    with progress_bar("rendered") as advance:
        faults = render(partial(advance, what))
    for fault in faults:
        print(f"{what}: {fault}", file=sys.stderr)
    return not faults
