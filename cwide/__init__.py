"""An IDE, debugger and simulator for Core War."""

__version__ = "0.1.0"
