"""Stands in for advent-of-code-data: the puzzle's input is the grid, and answers are printed."""

import sys
from typing import Any, NoReturn

from _lavabeam_files import GRID
from _lavabeam_serial import lack

data = GRID.read_text().rstrip("\n")
lines = data.splitlines()


def get_data(*_: Any, **__: Any) -> str:
    return data


def submit(answer: Any, part: Any = None, *_: Any, **__: Any) -> None:
    label = {"a": "Part 1", "1": "Part 1", "b": "Part 2", "2": "Part 2"}.get(str(part), "Answer")
    print(f"{label}: {answer}")


class Puzzle:
    input_data = data
    answer_a = property(fset=lambda _, answer: submit(answer, "a"))
    answer_b = property(fset=lambda _, answer: submit(answer, "b"))

    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    def __getattr__(self, name: str) -> NoReturn:
        lack("aocd.Puzzle", name)


def __getattr__(name: str) -> NoReturn:
    lack("aocd", name)


puzzle = Puzzle()
models = sys.modules["aocd.models"] = sys.modules[__name__]
