"""The battle behind the main window: its model, its thread and the commands that move it."""
