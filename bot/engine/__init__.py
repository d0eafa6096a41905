"""The games' rules and computer players, free of Discord, database and clock."""
