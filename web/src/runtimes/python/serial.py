"""A browser's Python has no threads or processes, so their work is done on the spot, in order."""

import concurrent.futures
import pickle
import sys
import threading
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn, Self

type Function = Callable[..., Any]


class ThreadPoolExecutor(concurrent.futures.Executor):
    def __init__(self, *_: Any, initializer: Any = None, initargs: Any = (), **__: Any) -> None:
        if initializer:
            initializer(*initargs)

    def submit(self, function: Function, /, *args: Any, **options: Any) -> Any:
        future = concurrent.futures.Future()
        try:
            future.set_result(function(*args, **options))
        except Exception as error:
            future.set_exception(error)
        return future


class ProcessPoolExecutor(ThreadPoolExecutor):
    def submit(self, function: Function, /, *args: Any, **options: Any) -> Any:
        # Another process would work on a copy.
        function, args, options = pickle.loads(pickle.dumps((function, args, options)))
        return super().submit(function, *args, **options)


class Pool:
    def __init__(self, processes: Any = None, initializer: Any = None, initargs: Any = ()) -> None:
        self.executor = ProcessPoolExecutor(initializer=initializer, initargs=initargs)

    def __enter__(self) -> Self:
        return self

    def close(self, *_: Any) -> None:
        pass

    __exit__ = join = terminate = close

    def apply_async(self, function: Function, args: Any = (), kwds: Any = None) -> Any:
        future = self.executor.submit(function, *args, **kwds or {})
        return types.SimpleNamespace(get=future.result, wait=self.close, ready=future.done)

    def starmap(self, function: Function, calls: Iterable[Any], chunksize: Any = 1) -> list[Any]:
        return [self.apply_async(function, args).get() for args in calls]

    def map(self, function: Function, items: Iterable[Any], chunksize: Any = 1) -> list[Any]:
        return self.starmap(function, zip(items))

    def imap(self, function: Function, items: Iterable[Any], chunksize: Any = 1) -> Iterator[Any]:
        return iter(self.map(function, items))

    imap_unordered = imap

    def __getattr__(self, name: str) -> NoReturn:
        lack(f"Pool.{name}")


def lack(name: str) -> NoReturn:
    if name.startswith("__"):
        raise AttributeError(name)
    raise ModuleNotFoundError(f"no {name} in a browser", name=f"multiprocessing.{name}")


def install() -> None:
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0
    concurrent.futures.ThreadPoolExecutor = ThreadPoolExecutor
    concurrent.futures.ProcessPoolExecutor = ProcessPoolExecutor
    stand_in = sys.modules["multiprocessing"] = types.ModuleType("multiprocessing")
    vars(stand_in).update(
        Pool=Pool, cpu_count=lambda: 2, freeze_support=lambda: None, __getattr__=lack
    )
