"""The flags and the output of pMARS, for `cwide pmars`."""
