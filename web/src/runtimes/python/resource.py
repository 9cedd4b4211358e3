"""Stands in for resource, with which solvers ask for a deeper stack. A browser's limits are fixed."""

from types import SimpleNamespace

RLIMIT_CPU, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_AS, RLIM_INFINITY, RUSAGE_SELF = 0, 2, 3, 9, -1, 0


def getrlimit(_resource: int) -> tuple[int, int]:
    return RLIM_INFINITY, RLIM_INFINITY


def setrlimit(_resource: int, _limits: tuple[int, int]) -> None:
    pass


def getrusage(_who: int) -> SimpleNamespace:
    """A browser doesn't tell."""
    return SimpleNamespace(ru_utime=0.0, ru_stime=0.0, ru_maxrss=0)
