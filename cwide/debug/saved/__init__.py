"""`.cwbattle` files: a battle at one moment, as data only."""
