"""Build warriors from a library of parts, and search for strong ones."""
