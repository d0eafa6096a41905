"""The demo, the loopback Discord, the benchmark and the arena. Loaded only on demand."""
