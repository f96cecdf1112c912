"""The search for better constants."""
