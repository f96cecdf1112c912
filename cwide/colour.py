"""Colours as red, green and blue, for the code that cannot import Qt."""

Colour = tuple[int, int, int]


def blend(colour: Colour, toward: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, toward, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
