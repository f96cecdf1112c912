"""How kernels are compiled. They allocate nothing, check no bounds and raise nothing."""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from cwide.errors import CwideError
from cwide.files import bundled
from cwide.mars.kernels.cache import BASELINE_CPU, cache_folder
from cwide.writing import write_atomically

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


Array = np.ndarray[Any, Any]


class _KernelCache(NullCache):  # type: ignore[misc]
    """A cache with a file for each signature.

    Numba's own cache cannot be carried to another machine, and loads the whole compiler first,
    which takes a third of the start-up time.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"

    def _file(self, folder: Path, *key: object) -> Path:
        return folder / f"{self._name}-{hashlib.sha256(str(key).encode()).hexdigest()[:16]}.nbc"

    def _own_file(self, signature: Any, context: Any) -> Path | None:
        folder, processor = cache_folder(), context.codegen().magic_tuple()
        baseline = numba.config.CPU_NAME == BASELINE_CPU
        return folder and self._file(folder, signature, () if baseline else processor)

    def load_overload(self, signature: Any, context: Any) -> Any:
        carried = self._file(bundled("kernels"), signature, ())
        file = carried if carried.exists() else self._own_file(signature, context)
        try:
            return file and CompileResult._rebuild(context, *pickle.loads(file.read_bytes()))
        except Exception:  # A file that is cut short can fail to unpickle in many ways.
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if file := self._own_file(signature, compiled.target_context):
            with suppress(CwideError):  # The kernel works even if it cannot be stored.
                write_atomically(file, dumps(compiled._reduce()))


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls. It releases the GIL."""
    compiled = numba.njit(function, nogil=True, **_OPTIONS)
    compiled._cache = _KernelCache(function)
    return cast(_Function, compiled)


def inlined(function: _Function) -> _Function:
    """Compile a function that is inlined into kernels."""
    compiled = numba.njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    return cast(_Function, compiled)


unsigned = cast(Callable[[int], int], np.uint64)
"""Indices are cast with this, since Numba would otherwise test them for being negative."""
signed = cast(Callable[[int], int], np.int64)


@inlined
def wrap(number: int, size: int) -> int:
    """Return `number % size` for a number below twice the size, with no branch or division."""
    less = number - size
    return number if less < 0 else less
