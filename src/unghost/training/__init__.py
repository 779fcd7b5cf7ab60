"""Training, and the scores that judge it."""
