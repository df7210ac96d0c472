"""The commands that show what is installed: languages, recipes, components and data."""
