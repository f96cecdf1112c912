"""The core map."""
