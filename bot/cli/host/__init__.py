"""Let whoever hosts the bot know how it fares."""
