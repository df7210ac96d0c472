"""Looking into a lexicon: why a word has its polarity, and which words are worth checking."""
