"""The commands that list the languages and the published files."""
