"""This script starts Pig from a checkout.

It has no f-strings, so that even a very old Python can read it and say what to do. Its messages
are not translated, since they are for when the game cannot be imported.
"""

import sys


def check_python() -> None:
    """Exit with advice if this Python is too old for the game."""
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("Pig needs Python 3.10 or later. Get it from python.org, and start Pig with that.")


if __name__ == "__main__":
    check_python()
    try:
        from pig_game.cli import main

        sys.exit(main())
    except ModuleNotFoundError as missing:
        requirements = __file__.removesuffix("main.py") + "requirements.txt"
        install = '"{}" -m pip install -r "{}"'.format(sys.executable, requirements)  # noqa: UP032
        sys.exit("Pig needs {}, which is missing. Run: {}".format(missing.name, install))  # noqa: UP032
