"""Reading and writing tables of comma-separated or tab-separated text."""
