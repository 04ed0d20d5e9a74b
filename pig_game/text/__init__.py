"""Rules, events, advice and troubles, put into words.

Each sentence is one whole template. Nothing outside this package looks inside one.
"""
