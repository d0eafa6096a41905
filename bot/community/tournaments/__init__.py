"""Run tournaments: the sign-up, the pairing and scoring of rounds, and the titles."""
