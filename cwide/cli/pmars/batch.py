"""`--batch`: each line of standard input is a command line, and each gets one answer."""

import io
import os
import re
import shlex
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout

import click

from cwide.cli.shared.exit_codes import status_of
from cwide.errors import CwideError

_LONGEST_REQUEST = 1 << 16
_INTERNAL_ERROR = 255
"""pMARS's code for a fault of its own."""
_LOOKS_LIKE_THE_END = re.compile(r"^(?=exit )", re.MULTILINE)


def serve(run: Callable[[list[str]], int]) -> int:
    """Answer each line. An answer is written whole, so a script can wait for its last line."""
    for request in sys.stdin.buffer:
        with redirect_stdout(io.StringIO()) as answer:
            status = _status(run, request)
        output = _LOOKS_LIKE_THE_END.sub(" ", answer.getvalue())
        click.echo(f"{output}exit {status:d}")
    return 0


def _status(run: Callable[[list[str]], int], request: bytes) -> int:
    try:
        return status_of(lambda: run(_arguments(request)))
    except Exception:  # the client waits for an answer, whatever has gone wrong
        traceback.print_exc()
        return _INTERNAL_ERROR


def _arguments(request: bytes) -> list[str]:
    if len(request) > _LONGEST_REQUEST:
        raise CwideError(f"a request has at most {_LONGEST_REQUEST:,} bytes")
    if b"\0" in request:
        raise CwideError("a request cannot hold a NUL character")
    words = shlex.shlex(request.decode(sys.stdin.encoding, "surrogateescape"), posix=True)
    words.whitespace_split, words.commenters = True, ""
    if os.name == "nt":
        words.escape = ""
    try:
        return list(words)
    except ValueError:
        raise CwideError("the line ends inside a quotation") from None
