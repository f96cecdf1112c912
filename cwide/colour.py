"""Colours as red, green and blue, for the code that cannot import Qt."""

from functools import cache

Colour = tuple[int, int, int]


def blend(colour: Colour, toward: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, toward, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def contrast(one: Colour, other: Colour) -> float:
    """Return the contrast ratio of WCAG 2, from 1 to 21. Text needs 4.5."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def readable(colour: Colour, background: Colour) -> Colour:
    """Return the nearest shade that text can have on that background."""
    toward = (0, 0, 0) if _luminance(background) > 0.18 else (255, 255, 255)
    shades = (blend(colour, toward, share / 20) for share in range(20))
    return next((shade for shade in shades if contrast(shade, background) >= 4.5), toward)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4
        for part in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
