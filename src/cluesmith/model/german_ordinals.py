"""In German, a point after a number makes it an ordinal, whose ending follows the words before it."""

import re

from cluesmith.model.numbers import ordinal

_NUMBER_AND_POINT = re.compile(r"(?<![\w.,:/-])([1-9][0-9]{0,2})\. *(?=([^\W\d_]+))")
# After these, an ordinal ends in -en or in -e.
_TAKE_EN = re.compile(r"am|beim|im|vom|zum|zur|de[mns]|(?:[dkms]?ein|ihr|unser|eur|dies|jed)e[mnr]|eines")
_TAKE_E = re.compile(r"der|die|das|ans|aufs|ins|durchs|fürs|ums|(?:[dkms]?ein|ihr|unser|eur|dies|jed)e|dieses|jedes")
_PREPOSITIONS = re.compile(r"ab|an|auf|aus|bei|hinter|in|mit|nach|neben|seit|über|unter|von|vor|zu|zwischen|gegenüber")
# These start a new sentence: "Drücke die 2. Dann geh."
_OPENERS = re.compile(
    r"dann|danach|dort|da|hier|jetzt|nun|und|aber|der|die|das|ein|eine|es|er|sie|ihr|du|wir|im|am|in|an|auf|was|wer|wo"
    r"|viel|gut|bitte|(?:geh|such|schau|lauf|find|öffn|zähl|frag|klopf|drück|wart|folg|komm|beeil)(?:e|t|et|en)?|nimm"
)
# These are counted so often that they need no article. With each, the ending that it then takes.
_COUNTED = {
    "r": r"stock|rang|platz|preis|gang|raum|baum|tag|eingang|januar|februar|märz|april|mai|ju[nl]i|august|\w+[mo]ber",
    "s": r"(?:ober|unter)geschoss|stockwerk|og|ug|fenster|regal|fach|haus|tor|zimmer|buch|bild|jahrhundert",
    "": r"etage|tür|reihe|stufe|straße|strasse|bank|klasse|säule|treppe|seite|zeile|schublade|station|laterne",
}


def with_german_ordinals(message: str) -> str:
    """
    >>> with_german_ordinals("Im 2. Stock, hinter der 3. Tür, ist Raum 4. Dort liegt das 1. Buch.")
    'Im zweiten Stock, hinter der dritten Tür, ist Raum 4. Dort liegt das erste Buch.'
    """

    def spelled(found: re.Match[str]) -> str:
        before = re.findall(r"\w+|[^\w\s]", message[max(found.start() - 40, 0) : found.start()].lower())
        ending = _ending(["", "", *before][-2:], found[2].lower())
        return found[0] if ending is None else f"{ordinal(int(found[1]), 'de')}{ending} "

    return _NUMBER_AND_POINT.sub(spelled, message)


def _ending(before: list[str], following: str) -> str | None:
    """What is added to "zweite". None if the point ends a sentence."""
    earlier, last = before
    if _OPENERS.fullmatch(following):
        return None
    if _TAKE_EN.fullmatch(last) or (last == "der" and _PREPOSITIONS.fullmatch(earlier)):
        return "n"
    if _TAKE_E.fullmatch(last):
        return ""
    endings = (ending for ending, nouns in _COUNTED.items() if re.fullmatch(nouns, following))
    return next(endings, None if last.isalnum() else "")
