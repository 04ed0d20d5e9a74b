"""This module shows printed messages in a box, for an app that has no console."""

import io
import os
import stat
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress

from pig_game.text.language import _


@contextmanager
def messages_shown() -> Iterator[None]:
    """Collect what is printed inside and show it at the end, unless there is a console."""
    if _has_console():
        yield
        return
    printed = io.StringIO()
    try:
        with redirect_stderr(printed), redirect_stdout(sys.stdout or printed):
            yield
    except Exception as error:
        apology = _("Sorry, Pig can't start.")
        print(f"{apology}\n", *traceback.format_exception_only(error), file=printed)
        raise SystemExit(1) from error
    finally:
        if message := printed.getvalue().strip():
            if sys.stderr:
                print(message, file=sys.stderr)
            _show_box(message)


def _has_console() -> bool:
    """Return whether anyone can read what is written to standard error."""
    if not sys.stderr:
        return False
    if not getattr(sys, "frozen", False):
        return True
    # An app that was double-clicked on a Mac or on Linux has an output, but it leads nowhere.
    is_piped = stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    # Windows calls its null device a terminal, and the app there never has a real one.
    is_terminal = sys.platform != "win32" and sys.stderr.isatty()
    return is_piped or is_terminal


def _show_box(message: str) -> None:
    # This imports pygame, which must wait until `prepare` has run.
    from pig_game.ui.render.system_window import show_message

    # There may be no display to show it on.
    with suppress(RuntimeError):
        show_message(_("Pig!"), message)
