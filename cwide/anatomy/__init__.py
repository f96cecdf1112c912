"""What a warrior is made of, and whether each part works, found by running it alone."""
