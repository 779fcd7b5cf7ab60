"""The errors that unghost raises on purpose."""


class UnghostError(Exception):
    """Base of every error that unghost raises on purpose. The message is written for the user."""


class InputError(UnghostError):
    """A file or an array cannot be used as it is."""


class OutputError(UnghostError):
    """A result cannot be written where, or in the format that, it was asked for."""


class UsageError(UnghostError):
    """An option has a value that means nothing."""


class MissingExtraError(UnghostError):
    """The job needs an optional dependency that is not installed."""
