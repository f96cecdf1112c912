"""The entry point of every program in a bundle. The name it is called by chooses the command."""

import os
import sys
from pathlib import Path

if sys.platform == "linux":
    # A browser or file manager that cwide starts must not load the bundle's libraries.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

if Path(sys.argv[0]).stem.lower() == "cwide-pmars":
    from cwide.cli.commands.pmars import main
else:
    from cwide.cli.main import main

sys.exit(main())
