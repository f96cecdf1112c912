"""The one search: it races the candidates of a source in stages, and keeps its state on disk."""
