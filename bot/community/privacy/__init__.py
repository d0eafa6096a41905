"""Give people their data, and delete it for good."""
