"""The screens and dialogs. None imports another: each names a route, and the stack follows it."""
