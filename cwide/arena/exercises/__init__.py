"""The lessons and challenges: what each asks, how it is checked, and what the player wrote."""
