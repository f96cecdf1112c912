"""Bounds that keep any input from hanging the assembler. Each is far above real use."""

SOURCE_BYTES = 1 << 20
"""This covers a warrior together with all that it includes."""
INCLUDED_FILES = 100
EXPANSION = 250_000
"""The most tokens and lines, counted each time that FOR and EQU repeat them."""
NESTING = 100
"""The greatest depth of FOR in FOR, of EQU in EQU, and of brackets."""
WORD = 1000
"""The most characters in a name or a number."""
NUMBER = (1 << 63) - 1
"""The greatest magnitude of a written number, and of every step of a calculation."""
