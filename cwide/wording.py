"""Numbers and messages, put as a person would say them."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("s") else "s")


def as_sentence(message: object) -> str:
    """Errors begin in lower case, since the command line puts `cwide:` before them."""
    text = str(message)
    return text[:1].upper() + text[1:]
