"""From a recipe to a lexicon, and between a lexicon and its file."""
