"""A second opinion on each text from a sentence encoder. docs/adapt.md describes it."""
