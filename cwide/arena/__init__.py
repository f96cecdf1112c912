"""The tools that play many battles, such as benchmarks, tournaments and searches."""
