"""The browser viewer: a server on loopback, and the page in `static/`."""
