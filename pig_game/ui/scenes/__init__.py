"""This package holds the screens and dialogs.

No scene imports another: each names a route, and the stack follows it.
"""
