"""Route each command and tap to its handler, and answer or refuse it."""
