"""The constants that a source marks with `;tune`, which the tuner and the builder search."""
