"""Find the files under `assets/`, in a checkout and in an installed wheel alike."""

from pathlib import Path

import assets


def asset(*parts: str) -> Path:
    return Path(assets.__file__).parent.joinpath(*parts)
