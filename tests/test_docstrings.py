"""Every module, and every class that is more than a plain record, says what it is for."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def undocumented(path):
    module = ast.parse(path.read_text("utf-8"))
    if not ast.get_docstring(module):
        yield "the module"
    for node in ast.walk(module):
        parts = node.body if isinstance(node, ast.ClassDef) else ()
        has_methods = any(
            isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef) for each in parts
        )
        if has_methods and not ast.get_docstring(node):
            yield node.name


def test_every_module_and_every_class_with_methods_has_a_docstring():
    paths = [path for top in ("bot", "cogs", "assets") for path in ROOT.glob(f"{top}/**/*.py")]
    assert len(paths) > 100
    assert [
        f"{path.relative_to(ROOT)}: {name}" for path in paths for name in undocumented(path)
    ] == []
