"""Store results, and the totals that follow from them."""
