"""The `;kill` and `;password` lines, with which an author manages warriors on a hill."""

import hashlib
import re
import secrets

from cwide.redcode.header import extent

_ORDER = re.compile(r"^[ \t]*;(kill|password)\b[ \t]*(.*?)[ \t]*$", re.I | re.M)
_HASH_ROUNDS = 200_000


def orders(text: str, kind: str) -> list[str]:
    """Return what follows each `;kill` or `;password`. A bare one orders nothing."""
    found = _ORDER.findall(text, *extent(text))
    return [value for order, value in found if order.lower() == kind and value]


def hashed_password(text: str, salt: str = "") -> str:
    """Return a salted hash of the warrior's password, or nothing if it has none."""
    if not (password := "\n".join(orders(text, "password"))):
        return ""
    salt = salt or secrets.token_hex(8)
    hashed = hashlib.pbkdf2_hmac("sha256", password.encode(), salt.encode(), _HASH_ROUNDS)
    return f"{salt}:{hashed.hex()}"


def gives_password(text: str, password_hash: str) -> bool:
    return hashed_password(text, password_hash.partition(":")[0]) == password_hash
