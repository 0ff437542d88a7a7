"""The 118 elements."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from cluesmith.locale import N_, _, with_decimal_mark

# What a tile gives away about its element.
Face = Literal["number", "name", "mass", "symbol"]

# Symbol, name and standard atomic weight; in brackets, the mass number of a long-lived isotope.
_FACTS = (
    ("H", N_("Hydrogen"), "1.01"), ("He", N_("Helium"), "4.00"),
    ("Li", N_("Lithium"), "6.94"), ("Be", N_("Beryllium"), "9.01"),
    ("B", N_("Boron"), "10.81"), ("C", N_("Carbon"), "12.01"),
    ("N", N_("Nitrogen"), "14.01"), ("O", N_("Oxygen"), "16.00"),
    ("F", N_("Fluorine"), "19.00"), ("Ne", N_("Neon"), "20.18"),
    ("Na", N_("Sodium"), "22.99"), ("Mg", N_("Magnesium"), "24.31"),
    ("Al", N_("Aluminium"), "26.98"), ("Si", N_("Silicon"), "28.09"),
    ("P", N_("Phosphorus"), "30.97"), ("S", N_("Sulfur"), "32.06"),
    ("Cl", N_("Chlorine"), "35.45"), ("Ar", N_("Argon"), "39.95"),
    ("K", N_("Potassium"), "39.10"), ("Ca", N_("Calcium"), "40.08"),
    ("Sc", N_("Scandium"), "44.96"), ("Ti", N_("Titanium"), "47.87"),
    ("V", N_("Vanadium"), "50.94"), ("Cr", N_("Chromium"), "52.00"),
    ("Mn", N_("Manganese"), "54.94"), ("Fe", N_("Iron"), "55.85"),
    ("Co", N_("Cobalt"), "58.93"), ("Ni", N_("Nickel"), "58.69"),
    ("Cu", N_("Copper"), "63.55"), ("Zn", N_("Zinc"), "65.38"),
    ("Ga", N_("Gallium"), "69.72"), ("Ge", N_("Germanium"), "72.63"),
    ("As", N_("Arsenic"), "74.92"), ("Se", N_("Selenium"), "78.97"),
    ("Br", N_("Bromine"), "79.90"), ("Kr", N_("Krypton"), "83.80"),
    ("Rb", N_("Rubidium"), "85.47"), ("Sr", N_("Strontium"), "87.62"),
    ("Y", N_("Yttrium"), "88.91"), ("Zr", N_("Zirconium"), "91.22"),
    ("Nb", N_("Niobium"), "92.91"), ("Mo", N_("Molybdenum"), "95.95"),
    ("Tc", N_("Technetium"), "(98)"), ("Ru", N_("Ruthenium"), "101.07"),
    ("Rh", N_("Rhodium"), "102.91"), ("Pd", N_("Palladium"), "106.42"),
    ("Ag", N_("Silver"), "107.87"), ("Cd", N_("Cadmium"), "112.41"),
    ("In", N_("Indium"), "114.82"), ("Sn", N_("Tin"), "118.71"),
    ("Sb", N_("Antimony"), "121.76"), ("Te", N_("Tellurium"), "127.60"),
    ("I", N_("Iodine"), "126.90"), ("Xe", N_("Xenon"), "131.29"),
    ("Cs", N_("Caesium"), "132.91"), ("Ba", N_("Barium"), "137.33"),
    ("La", N_("Lanthanum"), "138.91"), ("Ce", N_("Cerium"), "140.12"),
    ("Pr", N_("Praseodymium"), "140.91"), ("Nd", N_("Neodymium"), "144.24"),
    ("Pm", N_("Promethium"), "(145)"), ("Sm", N_("Samarium"), "150.36"),
    ("Eu", N_("Europium"), "151.96"), ("Gd", N_("Gadolinium"), "157.25"),
    ("Tb", N_("Terbium"), "158.93"), ("Dy", N_("Dysprosium"), "162.50"),
    ("Ho", N_("Holmium"), "164.93"), ("Er", N_("Erbium"), "167.26"),
    ("Tm", N_("Thulium"), "168.93"), ("Yb", N_("Ytterbium"), "173.05"),
    ("Lu", N_("Lutetium"), "174.97"), ("Hf", N_("Hafnium"), "178.49"),
    ("Ta", N_("Tantalum"), "180.95"), ("W", N_("Tungsten"), "183.84"),
    ("Re", N_("Rhenium"), "186.21"), ("Os", N_("Osmium"), "190.23"),
    ("Ir", N_("Iridium"), "192.22"), ("Pt", N_("Platinum"), "195.08"),
    ("Au", N_("Gold"), "196.97"), ("Hg", N_("Mercury"), "200.59"),
    ("Tl", N_("Thallium"), "204.38"), ("Pb", N_("Lead"), "207.20"),
    ("Bi", N_("Bismuth"), "208.98"), ("Po", N_("Polonium"), "(209)"),
    ("At", N_("Astatine"), "(210)"), ("Rn", N_("Radon"), "(222)"),
    ("Fr", N_("Francium"), "(223)"), ("Ra", N_("Radium"), "(226)"),
    ("Ac", N_("Actinium"), "(227)"), ("Th", N_("Thorium"), "232.04"),
    ("Pa", N_("Protactinium"), "231.04"), ("U", N_("Uranium"), "238.03"),
    ("Np", N_("Neptunium"), "(237)"), ("Pu", N_("Plutonium"), "(244)"),
    ("Am", N_("Americium"), "(243)"), ("Cm", N_("Curium"), "(247)"),
    ("Bk", N_("Berkelium"), "(247)"), ("Cf", N_("Californium"), "(251)"),
    ("Es", N_("Einsteinium"), "(252)"), ("Fm", N_("Fermium"), "(257)"),
    ("Md", N_("Mendelevium"), "(258)"), ("No", N_("Nobelium"), "(259)"),
    ("Lr", N_("Lawrencium"), "(266)"), ("Rf", N_("Rutherfordium"), "(267)"),
    ("Db", N_("Dubnium"), "(268)"), ("Sg", N_("Seaborgium"), "(269)"),
    ("Bh", N_("Bohrium"), "(270)"), ("Hs", N_("Hassium"), "(269)"),
    ("Mt", N_("Meitnerium"), "(278)"), ("Ds", N_("Darmstadtium"), "(281)"),
    ("Rg", N_("Roentgenium"), "(282)"), ("Cn", N_("Copernicium"), "(285)"),
    ("Nh", N_("Nihonium"), "(286)"), ("Fl", N_("Flerovium"), "(289)"),
    ("Mc", N_("Moscovium"), "(290)"), ("Lv", N_("Livermorium"), "(293)"),
    ("Ts", N_("Tennessine"), "(294)"), ("Og", N_("Oganesson"), "(294)"),
)  # fmt: skip


_OTHER_SPELLINGS = {"Al": "Aluminum", "S": "Sulphur", "Cs": "Cesium", "W": "Wolfram"}


class Element(NamedTuple):
    number: int
    symbol: str
    english_name: str
    mass: str

    @property
    def name(self) -> str:
        return _(self.english_name)

    @property
    def other_names(self) -> tuple[str, ...]:
        return tuple(
            name for name in (self.english_name, _OTHER_SPELLINGS.get(self.symbol)) if name and name != self.name
        )

    def face(self, face: Face) -> str:
        return {
            "number": str(self.number),
            "name": self.name,
            "mass": with_decimal_mark(self.mass),
            "symbol": self.symbol,
        }[face]


ELEMENTS = {number: Element(number, *facts) for number, facts in enumerate(_FACTS, 1)}
SHARED_MASSES = {mass for mass, count in Counter(e.mass for e in ELEMENTS.values()).items() if count > 1}


@lru_cache(maxsize=256)
def symbol(tile: int) -> str:
    """What players write for a tile: a negative one is reversed.

    >>> symbol(10), symbol(-10)
    ('Ne', 'eN')
    """
    return ELEMENTS[tile].symbol if tile > 0 else ELEMENTS[-tile].symbol[::-1]


def place(number: int) -> tuple[int, int]:
    """The element's column and row in the periodic table. Rows 7 and 8 are the two set beneath it.

    >>> place(2), place(26), place(57), place(72)
    ((17, 0), (7, 3), (2, 7), (3, 5))
    """
    first = 1
    for row, last in enumerate((2, 10, 18, 36, 54, 86, 118)):
        if number <= last:
            if number - first < (2 if row else 1):
                return number - first, row
            if row > 4 and number - first < 17:
                return number - first, row + 2
            return 17 - (last - number), row
        first = last + 1
    raise KeyError(number)
