"""Codebreaker on Discord."""
