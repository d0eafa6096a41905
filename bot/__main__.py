"""Start Spelkast as `python -m bot`, or as the file that a hosting panel runs.

As a file it needs no installation, works in the project's folder, and by default runs the bot.
A panel may have any Python, so this file keeps to syntax that old ones can read.
"""

import os
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
PACKAGE = Path(__file__).resolve().parent


def run_as_module() -> None:
    from bot.cli import main

    main(prog_name="python -m bot")


def run_as_file() -> None:
    # Python has put this folder first, where its modules would pass for top-level ones.
    others = [each for each in sys.path if Path(each).resolve() != PACKAGE]
    sys.path[:] = [str(PACKAGE.parent), *others]
    os.chdir(PACKAGE.parent)
    from bot.cli import main

    main(sys.argv[1:] or ["run"], prog_name="spelkast")


def start() -> None:
    """Run the command, or say what this Python lacks for it."""
    if sys.version_info < OLDEST_PYTHON:
        needed, found = ".".join(map(str, OLDEST_PYTHON)), sys.version.split()[0]
        sys.exit(f"Error: Spelkast needs Python {needed} or newer, and this is {found}.")
    try:
        (run_as_module if __package__ else run_as_file)()
    except ModuleNotFoundError as error:
        sys.exit(
            f"Error: {error}: upload the whole project, and install the packages "
            f"that {PACKAGE / 'requirements.txt'} lists."
        )


if __name__ == "__main__":
    start()
