"""Applying a published dictionary: its stems, and the share of each of its categories."""
