"""Start Pig from a checkout. Any Python must be able to read this file, to be told what to do."""

import sys


def check_python() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("Pig needs Python 3.10 or later. Get it from python.org, and start Pig with that.")


if __name__ == "__main__":
    check_python()
    try:
        from pig_game.cli import main

        sys.exit(main())
    except ModuleNotFoundError as missing:
        needs = __file__.removesuffix("main.py") + "requirements.txt"
        install = '"{}" -m pip install -r "{}"'.format(sys.executable, needs)  # noqa: UP032
        sys.exit("Pig needs {}, which is missing. Run: {}".format(missing.name, install))  # noqa: UP032
