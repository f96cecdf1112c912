"""CSV files, in which players' text must not act as a formula."""

import csv
import io
from collections.abc import Iterable


def inert(text: str) -> str:
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def csv_text(headings: Iterable[str], rows: Iterable[Iterable[object]], newline: str = "\n") -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator=newline).writerows([headings, *rows])
    return out.getvalue()
