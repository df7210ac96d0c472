"""Fitting a lexicon to a domain, from its texts. docs/adapt.md describes it."""
