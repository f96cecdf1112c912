"""Where compiled kernels are kept between runs."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from cwide.files import bundled

BASELINE_CPU = "generic"
"""Kernels compiled with this as `NUMBA_CPU_NAME` run on any processor of their kind."""

_KERNELS = Path(__file__).resolve().parent
_COMPILED_IN = ("../recording.py", "../../redcode/program.py", "../../redcode/dialects.py")
"""Modules elsewhere whose numbers become part of the kernels."""


@cache
def cache_folder() -> Path | None:
    """Return the folder for compiled kernels, or None if it cannot be written to.

    Numba notices a change only in the file of the function that it caches, and not in what that
    function inlines. So the folder is named after all the sources.
    """
    digest = hashlib.sha256(f"{_KERNELS} {sys.version} {version('numba')}".encode())
    for source in (*sorted(_KERNELS.glob("*.py")), *(_KERNELS / name for name in _COMPILED_IN)):
        digest.update(source.read_bytes())
    root = Path(os.environ.get("CWIDE_CACHE") or user_cache_path("cwide", appauthor=False))
    folder = root / f"kernels-{digest.hexdigest()[:16]}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None


def is_compiled(kernel: str) -> bool:
    """Whether the kernel module of this name is ready, without loading Numba to find out."""
    module = sys.modules.get(f"{__package__}.{kernel}")
    if getattr(getattr(module, "run", None), "signatures", None):
        return True
    folders = filter(None, (bundled("kernels"), cache_folder()))
    return any(any(folder.glob(f"{kernel}.run-*.nbc")) for folder in folders)
