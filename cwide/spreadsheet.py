"""Keep players' text from acting as a formula when a CSV file is opened."""


def inert(text: str) -> str:
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
