"""A round as a file that anyone can watch without cwide: a web page or a GIF."""
