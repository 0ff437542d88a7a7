"""A value as its Excel number format shows it."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

from cluesmith.support.errors import PuzzleError, quote

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|.', re.IGNORECASE | re.DOTALL)
_EXACT = Context(prec=40)
_PLACEHOLDERS = ("0", "#", "?")
_COLOUR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.IGNORECASE)
_CURRENCY = re.compile(r"\[\$([^-\]]*)(-[^\]]*)?\]")


class _CannotFollow(Exception):
    pass


def as_shown(value: float | str, format: str) -> str:
    """With a point for decimals and a comma for thousands, since a file does not say which its author sees.

    >>> as_shown(7, "000"), as_shown(1, "0%"), as_shown(-1234.5, '#,##0.00 "m";(#,##0)'), as_shown(5551234, "000-0000")
    ('007', '100%', '(1,235)', '555-1234')
    """
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    try:
        shown = _text(value, sections) if isinstance(value, str) else _signed(value, sections)
    except _CannotFollow:
        raise PuzzleError(
            f"Cannot tell what the number format {quote(format)} shows here: format the cell as text, and retype it."
        ) from None
    return shown.strip()


def _text(text: str, sections: list[list[str]]) -> str:
    if len(sections) < 4 and "@" not in sections[-1]:
        return text
    return "".join(text if token == "@" else _literal(token) for token in sections[-1])


def _signed(value: float, sections: list[list[str]]) -> str:
    """The sections are for positive numbers, negative ones and zero. A section of its own has its own sign."""
    # A condition would choose the section in another way.
    if not abs(value) < 1e15 or any(re.match(r"\[[<>=]", token) for section in sections for token in section):
        raise _CannotFollow
    sections = [section for section in sections[:3] if "@" not in section] or [["General"]]
    size = Decimal(f"{abs(value):.15g}")
    if value < 0 and len(sections) > 1:
        return _number(size, sections[1])
    shown = _number(size, sections[2] if value == 0 and len(sections) > 2 else sections[0])
    return f"-{shown}" if value < 0 and re.search("[1-9]", shown) else shown


def _number(size: Decimal, tokens: list[str]) -> str:
    places = [index for index, token in enumerate(tokens) if token in _PLACEHOLDERS]
    if not places:
        return "".join(f"{size:f}" if token.lower() == "general" else _literal(token) for token in tokens)
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole_places, decimal_places = ([at for at in places if (at < point) == before] for before in (True, False))
    commas = [at for at, token in enumerate(tokens) if token == ","]
    # A comma elsewhere divides by a thousand, and a slash makes a fraction.
    between_digits = all(whole_places and whole_places[0] < at < whole_places[-1] for at in commas)
    if not between_digits or "/" in tokens or len(decimal_places) > 12 or tokens.count("%") > 1:
        raise _CannotFollow
    scaled = size * 100 if "%" in tokens else size
    rounded = scaled.quantize(Decimal(10) ** -len(decimal_places), ROUND_HALF_UP, _EXACT)
    whole, _, decimals = f"{rounded:f}".partition(".")

    # Whole digits fill their places from the right, and the first place takes all that are left over.
    shown = dict.fromkeys((*commas, *places), "")
    whole = whole.lstrip("0").zfill(sum(tokens[at] == "0" for at in whole_places))
    if commas:
        shown[whole_places[0]] = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    else:
        for at in reversed(whole_places[1:]):
            whole, shown[at] = whole[:-1], whole[-1:]
        first = whole_places[0] if whole_places else point
        shown[first] = whole if whole_places else f"{whole}."
    decimals = decimals.rstrip("0").ljust(sum(tokens[at] == "0" for at in decimal_places), "0")
    shown.update(zip(decimal_places, decimals, strict=False))
    return "".join(shown[at] if at in shown else _literal(token) for at, token in enumerate(tokens))


def _literal(token: str) -> str:
    if token[0] == '"':
        return token.strip('"')
    if token[0] == "\\":
        return token[1:]
    # Padding, and colours.
    if token[0] in "_*" or _COLOUR.fullmatch(token):
        return ""
    if currency := _CURRENCY.fullmatch(token):
        return currency[1]
    # The letters of dates and of scientific numbers.
    if len(token) > 1 or token.lower() in "abdeghmsy":
        raise _CannotFollow
    return token
