"""Breeding warriors."""
