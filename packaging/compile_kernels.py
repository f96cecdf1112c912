"""Compile every kernel for a baseline processor into FOLDER, which a bundle then carries.

python packaging/compile_kernels.py FOLDER
"""

import os
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from cwide.mars.kernels.cache import BASELINE_CPU
from cwide.mars.warming import KERNELS, compile_kernel

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ.update(CWIDE_CACHE=cache, NUMBA_CPU_NAME=BASELINE_CPU)
        with ProcessPoolExecutor() as pool:
            list(pool.map(compile_kernel, KERNELS))
        for file in Path(cache).rglob("*.nbc"):
            shutil.copy(file, sys.argv[1])
