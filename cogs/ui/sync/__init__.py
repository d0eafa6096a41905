"""Keep the messages of each match in step with the store."""
