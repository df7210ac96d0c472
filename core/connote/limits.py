"""Bounds on input, well above real files. Past one comes a refusal; docs/data.md lists them."""

MAX_WORD_LENGTH = 1_000
"""Characters in a word or phrase. The longest in the wordnets have about 200."""

MAX_LINE_LENGTH = 10_000_000
"""Characters in a line. Wiktionary's longest entries have about a million."""

MAX_FILE_BYTES = 1 << 30
"""Bytes, once decompressed, of a file that is read whole. WordNet as XML has 45 million."""

MAX_STREAM_BYTES = 64 << 30
"""Bytes, once decompressed, of a file that is streamed. All of Wiktionary has about 20 billion."""

MAX_XML_DEPTH = 32
"""Elements inside one another. Wordnets nest 6 deep."""

MAX_NODES = 50_000_000
MAX_EDGES = 500_000_000
"""The size of a graph. Node numbers are 32-bit, and an edge takes about 50 bytes to solve."""

MAX_JSON_KEYS = 1_000
"""Different keys in a file of JSON Lines. Each is a column, which every row has."""
