"""What the tone is about. docs/topics.md describes it."""
