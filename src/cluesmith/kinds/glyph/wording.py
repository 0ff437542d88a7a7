"""A glyph's alphabet, bits and deductions, in words."""

from itertools import groupby
from string import ascii_uppercase, digits

from cluesmith.kinds.glyph.deduce import Deduction, codes_in
from cluesmith.locale import N_, _, all_of, ngettext

# A cell's eight edges, in the order of their bits.
_EDGE_NAMES = (
    N_("top left"), N_("top right"), N_("right upper"), N_("right lower"),
    N_("bottom right"), N_("bottom left"), N_("left lower"), N_("left upper"),
)  # fmt: skip


def alphabet_in_words(alphabet: str) -> str:
    """
    >>> alphabet_in_words(ascii_uppercase + " !,")
    'A to Z, the space and the marks ! ,'
    """
    groups = {ascii_uppercase: _("A to Z"), digits: _("0 to 9"), " ": _("the space")}
    whole = {group: name for group, name in groups.items() if set(group) <= set(alphabet)}
    rest = [character for character in alphabet if character not in "".join(whole)]
    marks = [ngettext("the mark {marks}", "the marks {marks}", len(rest), marks=" ".join(rest))] if rest else []
    return all_of([*whole.values(), *marks])


def bits_of(code: int) -> str:
    return f"{code >> 4:04b}\u00a0{code & 15:04b}"


def name_of(character: str) -> str:
    if character == " ":
        return _("space")
    return character if character.isprintable() else f"U+{ord(character):04X}"


def choices_in(letters: int) -> str:
    """Long runs of letters or digits are shortened, which keeps the key's column narrow.

    >>> choices_in(sum(1 << ord(each) for each in " ABCDEFGXY"))
    'space A-G X Y'
    """
    names: list[str] = []
    for _offset, places in groupby(enumerate(codes_in(letters)), lambda each: each[1] - each[0]):
        run = [chr(code) for _place, code in places]
        names += [f"{run[0]}-{run[-1]}"] if len(run) > 3 and "".join(run).isalnum() else map(name_of, run)
    return " ".join(names)


def verdict_of(step: Deduction) -> str:
    edge, neighbour = _(_EDGE_NAMES[step.at.side]), step.neighbour + 1
    if step.owns:
        return _("its {edge} stroke is its own, so 0 for cell {cell}", edge=edge, cell=neighbour)
    return _("its {edge} stroke is not its own, so 1 for cell {cell}", edge=edge, cell=neighbour)
