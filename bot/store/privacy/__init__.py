"""Find, copy and erase all that is stored about a person or a server."""
