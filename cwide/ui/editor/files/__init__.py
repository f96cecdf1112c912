"""The editor's files: opening, saving, watching and recovering them."""
