"""Finds the guess that breaks the codes that still fit in the fewest guesses in total.

`strategy` is the way in. A *total* counts the guesses for every code of a set, the last included.
"""
