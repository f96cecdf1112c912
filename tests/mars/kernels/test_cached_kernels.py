import subprocess
import sys

import pytest

from cwide.mars.kernels.cache import cache_folder
from tests.support import run_cwide

FROM_THE_CACHE = """
import sys
from cwide.cli.main import main
status = main()
assert "numba.np.arraymath" not in sys.modules, "the compiler was loaded"
sys.exit(status)
"""


@pytest.mark.parametrize(
    "options",
    [
        "fight --rounds 5",
        "fight --rounds 5 --read-limit 400",
        *(
            f"dump --steps 99 --range 0:9 --rules {it}"
            for it in ("94", "dewdney", "cw30", "icws86")
        ),
    ],
)
def test_a_kernel_runs_from_the_cache_without_the_compiler(options, tmp_path):
    if not cache_folder():
        pytest.skip("the cache folder cannot be written")
    (file := tmp_path / "w.red").write_text(" ADD #4, 3\n MOV 2, @2\n JMP -2\n DAT #0\n")
    arguments = [*options.split(), file, file]
    expected = run_cwide(*arguments).stdout
    command = [sys.executable, "-c", FROM_THE_CACHE, *arguments]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (0, expected), ran.stderr
