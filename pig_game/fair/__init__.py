"""The fair is two roads of stalls for one player, and what can be won at them."""
