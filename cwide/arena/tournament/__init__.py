"""Round robins and melees, and the store that keeps their matches."""
