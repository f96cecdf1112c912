"""From text to a program and its diagnostics. `assemble.py` lists the phases."""
