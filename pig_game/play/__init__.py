"""A game at human pace. There is no pygame here, and time comes in as an argument."""
