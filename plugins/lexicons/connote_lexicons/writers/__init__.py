"""Writers: one file for each other tool's format."""

WRITERS = ()
