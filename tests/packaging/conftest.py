import sys

from tests.support import ROOT

# Last, so that packaging/build.py does not hide the `build` library.
sys.path.append(str(ROOT / "packaging"))
