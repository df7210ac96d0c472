"""Sources that relate words by how they are used: a corpus, and word vectors."""
