"""Lexicons as other tools want them: one file for each tool."""
