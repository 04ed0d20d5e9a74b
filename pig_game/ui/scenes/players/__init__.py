"""This package holds the screens that choose who plays, before a game and during one."""
