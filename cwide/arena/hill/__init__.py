"""A hill of one's own, kept in a folder."""
