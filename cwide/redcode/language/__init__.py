"""Help with the language for an editor: completion, hover, navigation and formatting."""
