"""The assembler turns text into a program and diagnostics. `assemble.py` lists its phases."""
