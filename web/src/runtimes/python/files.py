"""Gives a solver the grid on standard input, and in whatever file it looks for."""

import builtins
import io
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

HOME = Path("/home/solver")
# Deep, and with the usual names, for solvers that climb out of it or read the day from it.
FOLDER = HOME / "aoc/2023/day16"
GRID = Path("/tmp/input.txt")
PYTHON_ITSELF = ("/lib/", "<")

real_open, real_stat, real_chdir = io.open, os.stat, os.chdir


def install() -> None:
    builtins.open = io.open = open_or_grid
    os.stat = stat_or_grid
    os.chdir = enter


@contextmanager
def workspace(grid: str) -> Iterator[Path]:
    """An empty working folder and fresh standard streams."""
    with real_open(GRID, "w", newline="") as file:
        file.write(grid)
    enter(FOLDER)
    sys.stdin = sys.__stdin__ = reopen(0, GRID, "r")
    sys.stdout = sys.__stdout__ = stdout = reopen(1, "/dev/stdout", "w")
    sys.stderr = sys.__stderr__ = stderr = reopen(2, "/dev/stderr", "w")
    try:
        yield FOLDER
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


def is_input(file: Any) -> bool:
    if isinstance(file, int):
        return False
    path = os.fsdecode(file)
    is_missing = not os.access(path, os.F_OK)
    return path == "/dev/stdin" or is_missing and not path.startswith(PYTHON_ITSELF)


def open_or_grid(file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
    if is_input(file):
        if "r" in mode:
            file = GRID
        else:
            make_folder(Path(os.fsdecode(file)).parent)
    return real_open(file, mode, *args, **options)


def stat_or_grid(file: Any, **options: Any) -> os.stat_result:
    """A name with a suffix is taken for the input, and any other for a folder yet to be made."""
    is_file = not options and is_input(file) and Path(os.fsdecode(file)).suffix
    return real_stat(GRID if is_file else file, **options)


def enter(folder: Any) -> None:
    make_folder(Path(folder))
    real_chdir(folder)


def make_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
