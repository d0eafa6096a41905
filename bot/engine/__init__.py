"""Pure rules and computer players: no Discord, no database, no clock."""
