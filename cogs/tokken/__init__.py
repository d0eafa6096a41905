"""Tokken on Discord."""
