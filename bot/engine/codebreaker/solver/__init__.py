"""Find the guess that breaks most of the codes that fit, and those in the fewest guesses in total.

Start at `strategy`. A *total* counts the guesses for every code of a set, the last included. A
code is *missed* if the board ends first, and then counts one row more than there are.
"""
