"""Keep every lasting message in step with the store.

`plan` decides which messages there should be and what each shows, and `reconciler` makes them so.
"""
