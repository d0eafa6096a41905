"""Keep every lasting message in step with the store.

`plan` decides which messages there should be and what each shows, and `reconciler` makes them so.
The `*_messages` modules gather the facts for a plan. They also write what does not last: the
ephemeral panel, and a word by token about an obstacle.
"""
