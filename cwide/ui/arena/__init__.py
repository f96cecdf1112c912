"""The arena window. Only `commands` is imported before the player opens it."""
