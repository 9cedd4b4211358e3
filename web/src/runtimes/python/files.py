"""Gives a solver its files, and the grid on standard input and in any missing input file."""

import builtins
import io
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, Protocol

HOME = Path("/home/solver")
# Deep, and with the usual names, for solvers that climb out of it or read the day from it.
FOLDER = HOME / "aoc/2023/day16"
GRID = Path("/tmp/input.txt")
PYTHON_ITSELF = ("/lib/", "<")

real_open, real_stat, real_chdir, real_input = io.open, os.stat, os.chdir, input


class Page(Protocol):
    def stand_in(self, path: str, is_opened: bool) -> str | bool | None:
        """For a missing file: the name of one of the solver's, true for the grid, or nothing."""

    def answer(self, prompt: str) -> str:
        """Nothing, if the answer is to come from standard input."""


page: Page


def install() -> None:
    builtins.open = io.open = open_or_grid
    builtins.input = input_or_name
    os.stat = stat_or_grid
    os.chdir = enter
    os.environ["LAVABEAM_GRID"] = str(GRID)


@contextmanager
def workspace(grid: str, files: dict[str, str], listener: Page) -> Iterator[Path]:
    """Only `files`, and fresh standard streams. Gives the first file, and works in its folder."""
    global page
    page = listener
    script = FOLDER / next(iter(files))
    enter(script.parent)
    for name, text in {**files, GRID: grid}.items():
        make_folder((FOLDER / name).parent)
        with real_open(FOLDER / name, "w", newline="") as file:
            file.write(text)
    sys.stdin = sys.__stdin__ = reopen(0, GRID, "r")
    sys.stdout = sys.__stdout__ = stdout = reopen(1, "/dev/stdout", "w")
    sys.stderr = sys.__stderr__ = stderr = reopen(2, "/dev/stderr", "w")
    try:
        yield script
    finally:
        for stream in (sys.stdout, stdout, stderr):
            # The solver may have closed or replaced it.
            with suppress(Exception):
                stream.flush()
        real_chdir("/")
        shutil.rmtree(HOME, ignore_errors=True)


def reopen(descriptor: int, path: Path | str, mode: str) -> IO[str]:
    """Goes through the descriptor, because `open(0)` is a favourite way to read."""
    opened = os.open(path, os.O_RDONLY if mode == "r" else os.O_WRONLY)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)
    return real_open(descriptor, mode, buffering=io.DEFAULT_BUFFER_SIZE, closefd=False)


def is_missing(file: Any) -> bool:
    if isinstance(file, int):
        return False
    path = os.fsdecode(file)
    return not os.access(path, os.F_OK) and not path.startswith(PYTHON_ITSELF)


def stand_in_for(file: Any, is_opened: bool) -> Any:
    match page.stand_in(os.fsdecode(file), is_opened):
        case str(name):
            return FOLDER / name
        case True:
            return GRID
    return file


def open_or_grid(file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
    if str(file) == "/dev/stdin":
        file = GRID
    elif is_missing(file) and "r" in mode:
        file = stand_in_for(file, is_opened=True)
    elif is_missing(file):
        make_folder(Path(os.fsdecode(file)).parent)
    return real_open(file, mode, *args, **options)


def stat_or_grid(file: Any, **options: Any) -> os.stat_result:
    if not options and is_missing(file):
        file = stand_in_for(file, is_opened=False)
    return real_stat(file, **options)


def input_or_name(prompt: object = "") -> str:
    return page.answer(str(prompt)) or real_input(prompt)


def enter(folder: Any) -> None:
    make_folder(Path(folder))
    real_chdir(folder)


def make_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
