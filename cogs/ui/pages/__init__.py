"""Describe each message as plain data, which can be compared before anything is sent."""
