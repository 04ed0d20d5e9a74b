"""The Pig Lab's experiments: trials with real rolls, the exact answers, and the findings.

`np.random.Generator` is in quotes here, so that NumPy does not load it at start-up.
"""
