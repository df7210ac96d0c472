"""Sources: one file for each format."""
