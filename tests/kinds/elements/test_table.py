import periodictable
import pytest

from cluesmith.kinds.elements.table import ELEMENTS, place

IUPAC = {"aluminum": "aluminium", "cesium": "caesium"}


def test_against_periodictable():
    assert list(ELEMENTS) == list(range(1, 119))
    for number, ours in ELEMENTS.items():
        theirs = periodictable.elements[number]
        assert (ours.symbol, ours.name.lower()) == (theirs.symbol, IUPAC.get(theirs.name, theirs.name))
        # Sources differ on which isotope of the heaviest elements lives longest.
        assert float(ours.mass.strip("()")) == pytest.approx(theirs.mass, abs=0.006 if number < 103 else 10)


def test_places():
    assert len({place(number) for number in ELEMENTS}) == 118
    assert [place(number) for number in (2, 10, 18, 36, 54, 86, 118)] == [(17, row) for row in range(7)]
    assert [place(number) for number in (6, 14, 32, 50, 82, 114)] == [(13, row) for row in range(1, 7)]
