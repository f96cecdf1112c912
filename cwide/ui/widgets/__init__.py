"""Widgets that know nothing of Core War."""
