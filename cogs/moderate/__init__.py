"""Give moderators `/moderate`."""
