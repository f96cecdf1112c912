"""Rounds in play: recorded for the debugger, or at full speed for a match."""
