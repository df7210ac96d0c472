"""The formats of tables, each of which is read and written."""
