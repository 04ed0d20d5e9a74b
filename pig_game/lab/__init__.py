"""The Pig Lab's experiments: trials with real rolls, the exact answers, and the findings."""
