"""The command language of the console dock and of `cwide debug`."""
