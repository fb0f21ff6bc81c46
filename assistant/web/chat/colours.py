"""Shades of the owner's colour that can be read, whatever that colour is. All are written as #rrggbb."""

from dataclasses import dataclass

WHITE = "#ffffff"
BLACK = "#000000"
DARK_PAGE = "#1b1c1e"
_ACCENT_CONTRAST = 6.5
"""Against the page. That leaves 4.5 on the tinted surfaces."""
_STEPS = 20


@dataclass(frozen=True)
class Palette:
    brand: str
    ink: str
    """For text on the brand colour."""
    accent_on_light: str
    accent_on_dark: str
    tint_on_light: str
    tint_on_dark: str


def palette(brand: str) -> Palette:
    return Palette(
        brand,
        ink=max((WHITE, BLACK), key=lambda ink: contrast(ink, brand)),
        accent_on_light=_readable(brand, page=WHITE, towards=BLACK),
        accent_on_dark=_readable(brand, page=DARK_PAGE, towards=WHITE),
        tint_on_light=_mix("#fafafa", brand, 0.1),
        tint_on_dark=_mix("#26272a", brand, 0.06 if _luminance(brand) > 0.3 else 0.18),
    )


def contrast(one: str, other: str) -> float:
    """As WCAG 2 defines it, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(brand: str, page: str, towards: str) -> str:
    shades = (_mix(brand, towards, step / _STEPS) for step in range(_STEPS + 1))
    return next(shade for shade in shades if contrast(shade, page) >= _ACCENT_CONTRAST)


def _mix(base: str, added: str, share: float) -> str:
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(added[1:]), strict=True)
    mixed = bytes(round(start + (end - start) * share) for start, end in pairs)
    return f"#{mixed.hex()}"


def _luminance(colour: str) -> float:
    channels = [value / 255 for value in bytes.fromhex(colour[1:])]
    linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])
