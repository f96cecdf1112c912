"""The Help menu: the Redcode reference, the list of shortcuts, and About."""
