"""A second opinion on each text from a sentence encoder. docs/encoder.md describes it."""
