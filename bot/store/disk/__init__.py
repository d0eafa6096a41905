"""Look after the database as a file: its copies, its damage and its upgrades."""
