"""Keep numpy to one thread: its products here are too small to gain from more, and lose by it."""

import os

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def use_one_thread() -> None:
    """Set the limit for this process and its children. It must come before numpy is imported."""
    os.environ.update(ONE_THREAD)
