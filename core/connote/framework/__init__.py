"""Finding components, giving them their options, and naming one that misbehaves."""
