"""Start Pig from a checkout."""

import sys

from pig_game.cli import main

if __name__ == "__main__":
    sys.exit(main())
