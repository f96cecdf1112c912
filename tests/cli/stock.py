"""Warriors for the command line's tests, and a way to run it in a process of its own."""

import os
import subprocess
import sys

WARRIORS = {
    "imp.red": ";redcode\n;name Imp\n;assert 1\nmov 0, 1\nend\n",
    "dwarf.red": ";redcode\n;name Dwarf\n;author A. K. Dewdney\n;assert 1\n"
    "add #4, 3\nmov 2, @2\njmp -2\ndat #0, #0\nend\n",
    "duck.red": ";redcode\n;name Duck\n;assert 1\njmp 0\nend\n",
    "dud.red": ";redcode\n;name Dud\n;assert 1\ndat #0\nend\n",
    "typo.red": ";assert 1\nmov 0, 1\njmp nowhere\n",
    "sizes.red": ";assert 1\ndat CORESIZE-1, MAXCYCLES%CORESIZE\ndat MAXPROCESSES, MAXLENGTH\n"
    "dat MINDISTANCE, PSPACESIZE\ndat ROUNDS, WARRIORS\n",
    "nano.red": ";redcode-nano\n;name Nano\n;assert CORESIZE == 80\nmov 2, <-1\njmp -1\n",
}
CWIDE = [sys.executable, "-c", "import sys; from cwide.cli.main import main; sys.exit(main())"]


def run_apart(*arguments, command=CWIDE, **environment):
    return subprocess.run(
        [*command, *arguments],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
