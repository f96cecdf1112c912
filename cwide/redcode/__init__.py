"""Redcode sources and programs: reading, macros, expressions, dialects and diagnostics."""
