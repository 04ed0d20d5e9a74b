"""What a scene is, and how one leads to another."""
