"""Runs a solver as `python solver.py` would, again and again in one interpreter."""

import atexit
import functools
import gc
import json
import linecache
import os
import signal
import sys
import traceback
import types
import zipimport
from collections.abc import Iterator
from contextlib import contextmanager

import _lavabeam_files as files
import _lavabeam_imports as imports
import _lavabeam_notebook as notebook
import _lavabeam_serial as serial

# What a solver imports is forgotten after each run, but needn't be compiled again.
zipimport._compile_source = functools.cache(zipimport._compile_source)
# Its handlers would outlive a run, unless each run imports it afresh.
sys.modules.pop("logging", None)
# A cache that goes by size and time would miss a change of grid in a module.
sys.dont_write_bytecode = True
serial.install()
files.install()
# Collecting after a run then looks only at what the solver made.
gc.freeze()


def run(task_json: str, page: files.Page) -> int | str:
    """Returns the exit status, or else what the solver needs and a browser lacks."""
    task = json.loads(task_json)
    texts = {file["name"]: file["text"] for file in task["files"]}
    with undone_afterwards(), files.workspace(task["input"], texts, page) as script:
        sys.argv = [str(script), *task["args"]]
        try:
            execute(task["files"][0]["text"], str(script), imports.install(texts, script))
        except SystemExit as request:
            return exit_status(request.code)
        except BaseException as error:
            print_traceback(error)
            return what_is_lacking(error) or 1
        finally:
            atexit._run_exitfuncs()
        return 0


def execute(code: str, path: str, package: str) -> None:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__, main.__package__ = path, package
    if path.lower().endswith(".ipynb"):
        notebook.run(code, vars(main))
    else:
        exec(compile(code.encode(), path, "exec", dont_inherit=True), vars(main))


def exit_status(code: object) -> int:
    if code is None or isinstance(code, int):
        return code or 0
    print(code, file=sys.stderr)
    return 1


def print_traceback(error: BaseException) -> None:
    """With none of our frames, and with each file under the name that its tab has."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if "/lib/harness/" not in frame.filename]
    print("".join(report.format()).replace(f"{files.FOLDER}/", ""), end="", file=sys.stderr)


def what_is_lacking(error: BaseException) -> str | None:
    match error:
        case ModuleNotFoundError(name=str(name)):
            return f"the module {name.rpartition('.')[2] if name.startswith(imports.ROOT) else name}"
        case FileNotFoundError(filename=str(name)):
            return f"the file {name}"
        case RecursionError() if "Stack overflow" in str(error):
            return "a deeper stack"
        case MemoryError():
            return "more memory"
        case serial.Deadlock():
            return "threads that wait for each other"
        case OSError(filename=None):
            return "a program or the network"
        case KeyError(args=[name]) if last_file(error) == "<frozen os>":
            return f"the environment variable {name}"
        case RuntimeError() | NotImplementedError() if "pyodide" in last_file(error):
            return "a part of Python that no browser runs"
    return None


def last_file(error: BaseException) -> str:
    return traceback.extract_tb(error.__traceback__)[-1].filename


@contextmanager
def undone_afterwards() -> Iterator[None]:
    """Forgets every module that a run imports, and whatever it sets on the others."""
    modules = sys.modules.values()
    namespaces = [vars(module) for module in modules if isinstance(module, types.ModuleType)]
    copies = [(names, dict(names)) for names in [*namespaces, sys.modules, os.environ]]
    path, finders, depth = list(sys.path), list(sys.meta_path), sys.getrecursionlimit()
    try:
        yield
    finally:
        for names, before in copies:
            for name in names.keys() - before.keys():
                del names[name]
            names.update(before)
        sys.path[:], sys.meta_path[:] = path, finders
        for folder in list(sys.path_importer_cache):
            if not folder.startswith("/lib/"):
                del sys.path_importer_cache[folder]
        sys.setrecursionlimit(depth)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        linecache.clearcache()
        gc.enable()
        gc.collect()
