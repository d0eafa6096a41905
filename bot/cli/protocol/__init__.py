"""Serve the engine protocol, which answers one JSON object a line. See `docs/protocol.md`."""
