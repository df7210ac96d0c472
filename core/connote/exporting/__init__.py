"""What a build writes: the rows asked for, and a manifest from which to build them again."""
