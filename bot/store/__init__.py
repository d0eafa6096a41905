"""Keep everything in SQLite, through aiosqlite, with plain SQL and numbered migrations."""
