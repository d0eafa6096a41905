"""Every module says what it is for. A class needs a docstring only if its name doesn't say it."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_every_module_has_a_docstring():
    paths = [path for top in ("bot", "cogs", "assets") for path in ROOT.glob(f"{top}/**/*.py")]
    assert len(paths) > 100
    assert [
        path.relative_to(ROOT)
        for path in paths
        if not ast.get_docstring(ast.parse(path.read_text("utf-8")))
    ] == []
