"""Measure computer players against each other: `spelkast arena`."""
