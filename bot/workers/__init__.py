"""Run slow work, such as drawing and thinking, off the event loop."""

from bot.workers.process import WorkerProcess
from bot.workers.worker import OneAtATime, Worker

__all__ = ["OneAtATime", "Worker", "WorkerProcess"]
