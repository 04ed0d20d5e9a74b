"""Start Pig with `python -m pig_game`."""

import sys

from pig_game.cli import main

if __name__ == "__main__":
    sys.exit(main())
