"""Stands in for advent-of-code-data, in the command and on the page.

The puzzle's input is our grid. An answer is printed, and never submitted.
"""

import os
import sys
from pathlib import Path
from typing import Any, NoReturn

data = Path(os.environ["LAVABEAM_GRID"]).read_text().rstrip("\n")
lines = data.splitlines()


def get_data(*_: Any, **__: Any) -> str:
    return data


def submit(answer: Any, part: Any = None, *_: Any, **__: Any) -> None:
    label = {"a": "Part 1", "1": "Part 1", "b": "Part 2", "2": "Part 2"}.get(str(part), "Answer")
    print(f"{label}: {answer}")


def _lack(owner: str, name: str) -> NoReturn:
    if name.startswith("__"):
        raise AttributeError(name)
    raise ModuleNotFoundError(f"lavabeam's stand-in for {owner} has no {name}", name=f"{owner}.{name}")


class Puzzle:
    input_data = data
    answer_a = property(fset=lambda _, answer: submit(answer, "a"))
    answer_b = property(fset=lambda _, answer: submit(answer, "b"))

    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    def __getattr__(self, name: str) -> NoReturn:
        _lack("aocd.Puzzle", name)


def __getattr__(name: str) -> NoReturn:
    _lack("aocd", name)


puzzle = Puzzle()
models = sys.modules["aocd.models"] = sys.modules[__name__]
