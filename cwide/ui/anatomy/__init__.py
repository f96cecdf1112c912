"""The anatomy in the window: its view, and the checks that run as the player types."""
