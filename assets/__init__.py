"""The scripts here make the sounds, the voice and the catalogues. The game never imports them."""
