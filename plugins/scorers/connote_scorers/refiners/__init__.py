"""Refiners: one file for each way to answer a word that the graph lacks, or to overrule it."""
