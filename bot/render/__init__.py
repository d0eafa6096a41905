"""Draw the pictures: each takes a view, and returns PNG bytes."""
