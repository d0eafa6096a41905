"""Train the Tokken expert by self-play: `python -m bot.devtools.training`."""

from bot.numpy_threads import use_one_thread

use_one_thread()
