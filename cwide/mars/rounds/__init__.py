"""Rounds in play: recorded ones for the debugger, and the runner of '94 matches."""
