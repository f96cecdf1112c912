"""One battle under inspection."""
