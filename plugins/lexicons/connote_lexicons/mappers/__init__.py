"""Mappers: one file for each way to turn relations into edges."""
