"""The labels of the Ghost-FWL dataset."""

UNDEFINED, NOISE, OBJECT, GLASS, GHOST = -1, 0, 1, 2, 3
CLASS_NAMES = ("noise", "object", "glass", "ghost")
