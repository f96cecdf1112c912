"""Who plays which rounds: this thread, all cores, or a cluster."""
