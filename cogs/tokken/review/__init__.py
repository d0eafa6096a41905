"""Serve the Review of a finished Tokken match, in which a mistake can be tried again."""
