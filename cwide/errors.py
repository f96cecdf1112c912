"""The root of every error that is the input's fault."""


class CwideError(Exception):
    """Bad input. The message names the cause and is fit to show to a player as it is."""


class FileError(CwideError):
    """A file cannot be found, read or written."""


class Interrupted(CwideError):
    """Long work was told to stop."""

    def __init__(self) -> None:
        super().__init__("interrupted")
