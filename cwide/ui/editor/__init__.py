"""The Redcode editor: documents, their tabs, and help with the language."""
