"""This package puts rules, events, advice and troubles into words.

Each message is a whole sentence or a whole label. Nothing outside this package looks inside one.
"""
