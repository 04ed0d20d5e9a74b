"""This package has the Pig Lab's experiments: trials with real rolls, exact answers and findings.

`np.random.Generator` is in quotes here, so that its 6 MB are loaded only once the lab opens.
"""
