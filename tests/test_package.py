"""The public names."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import demine


def test_every_public_name_loads():
    assert set(demine.__all__) <= set(dir(demine))
    assert [name for name in demine.__all__ if getattr(demine, name).__name__ != name] == ["Cell"]


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="sweep"):
        _ = demine.sweep


def test_imports_go_through_a_front_door():
    source = Path(demine.__file__).parents[1]
    intruders = []
    for file in source.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom):
                module = source / f"{node.module.replace('.', '/')}.py"
                if module.exists() and module.parent not in file.parents:
                    intruders.append(f"{file.relative_to(source)} imports {node.module}")
    assert intruders == []


def test_a_small_solve_loads_no_large_library():
    program = "import demine, sys; demine.solve('3x3/1'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"numpy", "distributed", "rich", "starlette", "PIL"}.isdisjoint(loaded)
