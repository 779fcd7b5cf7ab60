"""A file's way through the product."""
