"""The columns that a lexicon's dimensions add to texts."""
