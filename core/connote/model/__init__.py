"""What the stages of a build hand each other: languages, networks, graphs, seeds and rows."""
