"""Find the guess that breaks the codes that still fit in the fewest guesses in total.

Start at `strategy`. A *total* counts the guesses for every code of a set, the last included.
"""
