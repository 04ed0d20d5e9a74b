"""Things that take focus: buttons, steppers and text fields."""
