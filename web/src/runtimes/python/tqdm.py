"""Stands in for tqdm: the items pass through, and no bar is drawn."""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn, Self

from _lavabeam_serial import lack


class tqdm:
    write = staticmethod(print)
    n = 0

    def __init__(self, iterable: Iterable[Any] = (), *_: Any, **__: Any) -> None:
        self.iterable = iterable

    def __iter__(self) -> Iterator[Any]:
        return iter(self.iterable)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Callable[..., None]:
        """Its other methods only draw."""
        return lambda *_, **__: None


def trange(*bounds: int, **_: Any) -> tqdm:
    return tqdm(range(*bounds))


def __getattr__(name: str) -> NoReturn:
    lack("tqdm", name)


tqdm_notebook = tqdm
auto = autonotebook = notebook = std = sys.modules[__name__]
for _name in ("auto", "autonotebook", "notebook", "std"):
    sys.modules[f"tqdm.{_name}"] = auto
