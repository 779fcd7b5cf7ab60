"""Pictures, and the page that tells a client what was removed."""
