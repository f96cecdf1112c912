"""What only a process of its own can show."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.stock import CWIDE, run_apart

pytestmark = pytest.mark.usefixtures("stocked")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")
SOLO = ("fight", "imp.red", "--rules", "dewdney")
"""Its kernel is the quickest to compile."""
TELLS_IMPORTS = """
import sys
from cwide.cli.main import main
assert main() == 0
print(*sorted({"numba", "PySide6"} & sys.modules.keys()), file=sys.stderr)
"""


@pytest.mark.parametrize(
    ("line", "imported"),
    [
        ("--help", ""),
        ("asm imp.red", ""),
        ("pmars -A imp.red", ""),
        ("pmars -r 0 imp.red", ""),
        ("fight imp.red imp.red", "numba"),
        ("dump imp.red --steps 1 -o core.png", "numba"),
    ],
)
def test_only_a_battle_loads_the_engine_and_none_of_these_loads_qt(line, imported):
    ran = run_apart(*line.split(), command=[sys.executable, "-c", TELLS_IMPORTS])
    assert (ran.returncode, ran.stderr.splitlines()[-1]) == (0, imported)


def test_the_first_run_says_that_it_compiles_and_the_second_does_not(tmp_path):
    first, second = (run_apart(*SOLO, CWIDE_CACHE=str(tmp_path / "cache")) for _ in range(2))
    assert "compiling the engine" in first.stderr and "only once" in first.stderr
    assert (second.returncode, second.stdout, second.stderr) == (0, first.stdout, "")


def test_it_works_when_the_cache_cannot_be_written(tmp_path):
    """Permissions do not bind root, so a file stands in the folder's way."""
    ran = run_apart(*SOLO, CWIDE_CACHE=str(tmp_path / "imp.red"))
    assert (ran.returncode, ran.stdout.split()[-5:]) == (0, ["Imp", "1", "0", "0", "0"])
    assert "the cache cannot be written" in ran.stderr


@posix
@pytest.mark.parametrize(
    "line",
    [
        "fight imp.red imp.red --rounds 2000000000 --jobs 2",
        "fight imp.red imp.red imp.red --rounds 2000000000",
    ],
)
def test_long_work_shows_progress_and_ctrl_c_ends_it(line):
    with subprocess.Popen(
        [*CWIDE, *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert any("of 2,000,000,000 rounds played" in said for said in process.stderr)
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=30)
        finally:
            process.kill()
    assert (process.returncode, out, err.strip()) == (130, "", "cwide: interrupted")


INTERRUPTS_THE_COMPILER = """
import signal
from numba.core import compiler
from cwide.cli.main import main

compiler.compile_extra = lambda *_, **__: signal.raise_signal(signal.SIGINT)
main()
"""


@posix
def test_ctrl_c_ends_compiling_without_a_traceback(tmp_path):
    command = [sys.executable, "-c", INTERRUPTS_THE_COMPILER]
    ran = run_apart("fight", "imp.red", "imp.red", command=command, CWIDE_CACHE=str(tmp_path / "c"))
    [said] = ran.stderr.splitlines()
    assert "compiling" in said
    assert ran.returncode == -signal.SIGINT


@posix
def test_a_reader_that_leaves_early_causes_no_traceback():
    script = "import sys; from cwide.cli.commands.pmars import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "-r", "0", "imp.red"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_name_that_the_terminal_cannot_show_is_no_error():
    Path("named.red").write_text(";name 世界\n;assert 1\njmp 0\n", "utf-8-sig")
    ran = run_apart("pmars", "-r", "0", "named.red", PYTHONIOENCODING="cp1252")
    assert (ran.returncode, ran.stdout.split()[:2]) == (0, ["Program", '"??"'])
