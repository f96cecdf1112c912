"""Where kernels are cached, and those that a bundle carries."""

import os
import shutil
import subprocess
import sys

import numba

from cwide.mars.kernels import compiling
from cwide.mars.kernels.cache import BASELINE_CPU, cache_folder
from cwide.mars.kernels.compiling import kernel
from tests.support import ROOT


def twice(number):
    return 2 * number


def test_a_kernel_is_kept_in_the_cache_folder_and_numbas_own_setting_is_left_alone():
    setting = numba.config.CACHE_DIR
    assert kernel(twice)(4) == 8
    again = kernel(twice)
    assert again(5) == 10 and sum(again.stats.cache_hits.values()) == 1
    assert any(cache_folder().glob("test_compiling.twice-*.nbc"))
    assert setting == numba.config.CACHE_DIR


def test_a_kernel_for_the_baseline_processor_is_taken_from_the_bundle(tmp_path, monkeypatch):
    build = f"from {__name__} import *; kernel(twice)(1)"
    environment = os.environ | {"CWIDE_CACHE": str(tmp_path), "NUMBA_CPU_NAME": BASELINE_CPU}
    subprocess.run([sys.executable, "-c", build], env=environment, check=True, cwd=ROOT)
    [built] = tmp_path.rglob("*.nbc")
    shutil.copy(built, tmp_path)
    monkeypatch.setattr(compiling, "bundled", lambda _: tmp_path)
    monkeypatch.setattr(compiling, "cache_folder", lambda: None)
    carried = kernel(twice)
    assert carried(21) == 42 and sum(carried.stats.cache_hits.values()) == 1
