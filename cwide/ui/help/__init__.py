"""The Help menu: the lessons, the manual, the Redcode reference, and About."""
