"""What a build writes: its rows in some format, its seeds, and a manifest to build it again."""
