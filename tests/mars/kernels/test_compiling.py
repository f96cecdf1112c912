"""Where kernels are cached."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numba

from cwide.mars.kernels.cache import cache_folder
from cwide.mars.kernels.compiling import kernel


def twice(number):
    return 2 * number


def test_kernels_defined_by_several_threads_at_once_all_use_the_cache_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    setting, interval = numba.config.CACHE_DIR, sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            kernels = list(pool.map(kernel, [twice] * 200))
    finally:
        sys.setswitchinterval(interval)
    assert {Path(each.stats.cache_path).parent for each in kernels} == {cache_folder()}
    assert setting == numba.config.CACHE_DIR
