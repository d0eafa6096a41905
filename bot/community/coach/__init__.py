"""Review finished matches."""
