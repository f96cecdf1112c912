"""How kernels are compiled. They allocate nothing, check no bounds and raise nothing."""

from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache

from cwide.mars.kernels.cache import cache_folder

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SETTING = Lock()
"""Numba's cache folder is a global, and the engine and the arena may each be importing kernels."""

Array = np.ndarray[Any, Any]


class _QuickCache(FunctionCache):  # type: ignore[misc]
    """Numba would first load its whole compiler, a third of a start, which no kernel calls."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return self._load_overload(signature, context)
        except Exception:  # a file that is cut short fails to unpickle in any number of ways
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):  # the kernel works, whatever keeps it from being stored
            self._save_overload(signature, compiled)


def kernel(function: _Function) -> _Function:
    """A function that Python calls. It releases the GIL."""
    compiled = numba.njit(function, nogil=True, **_OPTIONS)
    if folder := cache_folder():
        with _SETTING:
            theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
            try:
                with suppress(RuntimeError, OSError):  # Numba has found no folder to write to
                    compiled._cache = _QuickCache(function)
            finally:
                numba.config.CACHE_DIR = theirs  # a host program's own setting survives
    return cast(_Function, compiled)


def inlined(function: _Function) -> _Function:
    """A part of a kernel."""
    compiled = numba.njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    return cast(_Function, compiled)


unsigned = cast(Callable[[int], int], np.uint64)
"""For an index, which Numba would otherwise test for being negative."""
signed = cast(Callable[[int], int], np.int64)


@inlined
def wrap(number: int, size: int) -> int:
    """`number % size` for a number below twice the size, without a branch or a division."""
    less = number - size
    return number if less < 0 else less
