"""Dimensions besides polarity: the built-in ones, tables of seeds, and how words are rated."""
