"""Train the Tokken expert by self-play: `python -m bot.devtools.training`."""
