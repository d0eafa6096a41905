"""SQLite through aiosqlite: plain SQL and numbered migrations."""
