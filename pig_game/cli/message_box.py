"""With no console, what would have been printed is shown in a box on the way out."""

import io
import os
import stat
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress


@contextmanager
def messages_shown() -> Iterator[None]:
    if _can_be_read():
        yield
        return
    printed = io.StringIO()
    try:
        with redirect_stderr(printed), redirect_stdout(sys.stdout or printed):
            yield
    except Exception as error:
        print("Sorry, Pig can't start.\n", *traceback.format_exception_only(error), file=printed)
        raise SystemExit(1) from error
    finally:
        if message := printed.getvalue().strip():
            if sys.stderr:
                print(message, file=sys.stderr)
            _show(message)


def _can_be_read() -> bool:
    """An app that was double-clicked on a Mac or on Linux has an output, but it leads nowhere."""
    if not sys.stderr:
        return False
    if not getattr(sys, "frozen", False):
        return True
    kind = os.fstat(sys.stderr.fileno()).st_mode
    # Windows calls its null device a terminal, and the app there never has a real one.
    return stat.S_ISFIFO(kind) or (sys.platform != "win32" and sys.stderr.isatty())


def _show(message: str) -> None:
    from pig_game.ui.render.system_window import show_message

    # There may be no display to show it on.
    with suppress(RuntimeError):
        show_message("Pig!", message)
