"""A browser's Python has no threads or processes, so their work is done on the spot, in order."""

import concurrent.futures
import functools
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
    def __init__(
        self, processes: Any = None, initializer: Any = None, initargs: Any = (), *_: Any, **__: Any
    ) -> None:
        self.executor = ProcessPoolExecutor(initializer=initializer, initargs=initargs)

    def __enter__(self) -> Self:
        return self

    def close(self, *_: Any) -> None:
        pass

    __exit__ = join = terminate = close

    def apply(self, func: Function, args: Any = (), kwds: Any = None) -> Any:
        return self.executor.submit(func, *args, **kwds or {}).result()

    def apply_async(
        self,
        func: Function,
        args: Any = (),
        kwds: Any = None,
        callback: Function | None = None,
        error_callback: Function | None = None,
    ) -> Any:
        future = self.executor.submit(func, *args, **kwds or {})
        error = future.exception()
        if error and error_callback:
            error_callback(error)
        if not error and callback:
            callback(future.result())
        return types.SimpleNamespace(get=future.result, wait=self.close, ready=future.done)

    def starmap(self, func: Function, iterable: Iterable[Any], chunksize: Any = 1) -> list[Any]:
        return [self.apply(func, args) for args in iterable]

    def map(self, func: Function, iterable: Iterable[Any], chunksize: Any = 1) -> list[Any]:
        return self.starmap(func, zip(iterable))

    def imap(self, func: Function, iterable: Iterable[Any], chunksize: Any = 1) -> Iterator[Any]:
        return iter(self.map(func, iterable))

    imap_unordered = imap

    def __getattr__(self, name: str) -> NoReturn:
        lack("multiprocessing.Pool", name)


def lack(owner: str, name: str) -> NoReturn:
    if name.startswith("__"):
        raise AttributeError(name)
    raise ModuleNotFoundError(f"no {name} in a browser", name=f"{owner}.{name}")


class Deadlock(BaseException):
    """A thread waited, and no other is running that could wake it."""


def deadlock(*_: Any, **__: Any) -> NoReturn:
    raise Deadlock


def install() -> None:
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    threading.Condition.wait = deadlock
    threading.stack_size = lambda size=0: 0
    concurrent.futures.ThreadPoolExecutor = ThreadPoolExecutor
    concurrent.futures.ProcessPoolExecutor = ProcessPoolExecutor
    stand_in = sys.modules["multiprocessing"] = types.ModuleType("multiprocessing")
    vars(stand_in).update(Pool=Pool, cpu_count=lambda: 2, freeze_support=lambda: None)
    stand_in.__getattr__ = functools.partial(lack, "multiprocessing")
