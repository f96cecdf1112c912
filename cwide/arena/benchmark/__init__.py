"""One warrior against a set of opponents."""
