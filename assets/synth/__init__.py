"""This package has the recipes for the sounds. Each module's `sounds()` lists what it makes."""
