"""Things that are drawn: pigs, dice, tally marks, scenery and confetti."""
