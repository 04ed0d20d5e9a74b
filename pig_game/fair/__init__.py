"""The fair is twelve stalls for one player, and what can be won at them."""
