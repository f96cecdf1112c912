"""The parts of build.py and cwide.spec."""
