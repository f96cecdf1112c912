"""The compiled code. Every module but `cache` and the tables of words loads Numba, slowly."""
