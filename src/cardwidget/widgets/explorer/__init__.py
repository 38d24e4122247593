"""The explorer of the solver."""
