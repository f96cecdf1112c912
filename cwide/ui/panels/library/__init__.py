"""The library of warriors."""
