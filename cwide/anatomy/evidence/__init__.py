"""One module for each kind of behaviour that a run can show."""
