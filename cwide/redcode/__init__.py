"""From text to program: reading, macros, expressions, dialects and diagnostics."""
