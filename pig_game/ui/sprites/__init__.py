"""This package draws the things in the game: pigs, dice, tally marks, scenery and confetti."""
