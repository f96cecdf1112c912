"""The machines: rules, placement, compiled kernels and matches."""
