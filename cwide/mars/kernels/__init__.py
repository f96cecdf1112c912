"""The compiled code. Importing any module here loads Numba, which takes a while."""
