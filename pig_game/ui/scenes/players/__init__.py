"""Who is playing: before a game, and in the middle of one."""
