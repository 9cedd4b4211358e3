"""Runs the cells of a notebook that has been written out as Python, and prints each one's value."""

from __future__ import annotations

import ast
import linecache
import os
import re
import sys
import traceback
import types
from pathlib import Path

# As in `inspect`, which is slow to import.
COROUTINE = 0x80


def run(text: str, names: dict[str, object]) -> None:
    """An error names its cell, and its line in that cell."""
    names["display"] = print
    _, *pieces = re.split(r"^# %% (cell \d+)\n", text, flags=re.MULTILINE)
    for name, source in zip(pieces[::2], pieces[1::2]):
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        cell = ast.parse(source, name)
        last = cell.body[-1] if cell.body else None
        # As in Jupyter, a semicolon hides the value.
        if isinstance(last, ast.Expr) and not source.rstrip().endswith(";"):
            cell.body.pop()
            evaluate(cell, name, names)
            value = evaluate(ast.Expression(last.value), name, names)
            if value is not None:
                print(repr(value))
        else:
            evaluate(cell, name, names)


def evaluate(tree: ast.Module | ast.Expression, name: str, names: dict[str, object]) -> object:
    """A cell may have `await` outside any function."""
    mode = "eval" if isinstance(tree, ast.Expression) else "exec"
    code = compile(tree, name, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    result = eval(code, names)
    if code.co_flags & COROUTINE:
        import asyncio  # It is slow to import, and seldom needed.

        return asyncio.run(result)
    return result


def main(notebook: Path) -> None:
    os.chdir(notebook.parent)
    sys.path.insert(0, str(notebook.parent))
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        run(notebook.read_text(encoding="utf-8"), vars(module))
    except Exception as error:
        frames = error.__traceback__
        while frames and not frames.tb_frame.f_code.co_filename.startswith("cell "):
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)


if __name__ == "__main__":
    main(Path(sys.argv.pop()).resolve())
