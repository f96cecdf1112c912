"""Bounds that keep any input from hanging the assembler. Each is far above real use."""

SOURCE_BYTES = 1 << 20
"""For a warrior together with all that it includes."""
INCLUDED_FILES = 100
EXPANSION = 250_000
"""Words, numbers, signs and lines, counted each time that FOR and EQU repeat them."""
NESTING = 100
"""Of FOR in FOR, EQU in EQU, and brackets."""
WORD = 1000
"""Characters in a name or a number."""
NUMBER = (1 << 63) - 1
"""In size, for what is written and for every step of a calculation."""
