"""Time the labelling of a user's data on a user's machine."""
