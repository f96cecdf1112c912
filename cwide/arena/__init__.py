"""Many battles: benchmarks, tournaments and tuning."""
