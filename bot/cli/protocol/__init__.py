"""The engine protocol: one JSON object a line in, one out. See `docs/protocol.md`."""
