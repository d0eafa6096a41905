"""Read time zones as people type them, and count days in them."""
