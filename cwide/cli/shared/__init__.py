"""What several subcommands use."""
