"""The 118 elements."""

from collections import Counter
from typing import Literal, NamedTuple

# What a tile gives away about its element.
Face = Literal["number", "name", "mass"]

# Symbol, name and standard atomic weight; in brackets, the mass number of a long-lived isotope.
_FACTS = """
H Hydrogen 1.01, He Helium 4.00, Li Lithium 6.94, Be Beryllium 9.01,
B Boron 10.81, C Carbon 12.01, N Nitrogen 14.01, O Oxygen 16.00,
F Fluorine 19.00, Ne Neon 20.18, Na Sodium 22.99, Mg Magnesium 24.31,
Al Aluminium 26.98, Si Silicon 28.09, P Phosphorus 30.97, S Sulfur 32.06,
Cl Chlorine 35.45, Ar Argon 39.95, K Potassium 39.10, Ca Calcium 40.08,
Sc Scandium 44.96, Ti Titanium 47.87, V Vanadium 50.94, Cr Chromium 52.00,
Mn Manganese 54.94, Fe Iron 55.85, Co Cobalt 58.93, Ni Nickel 58.69,
Cu Copper 63.55, Zn Zinc 65.38, Ga Gallium 69.72, Ge Germanium 72.63,
As Arsenic 74.92, Se Selenium 78.97, Br Bromine 79.90, Kr Krypton 83.80,
Rb Rubidium 85.47, Sr Strontium 87.62, Y Yttrium 88.91, Zr Zirconium 91.22,
Nb Niobium 92.91, Mo Molybdenum 95.95, Tc Technetium (98), Ru Ruthenium 101.07,
Rh Rhodium 102.91, Pd Palladium 106.42, Ag Silver 107.87, Cd Cadmium 112.41,
In Indium 114.82, Sn Tin 118.71, Sb Antimony 121.76, Te Tellurium 127.60,
I Iodine 126.90, Xe Xenon 131.29, Cs Caesium 132.91, Ba Barium 137.33,
La Lanthanum 138.91, Ce Cerium 140.12, Pr Praseodymium 140.91, Nd Neodymium 144.24,
Pm Promethium (145), Sm Samarium 150.36, Eu Europium 151.96, Gd Gadolinium 157.25,
Tb Terbium 158.93, Dy Dysprosium 162.50, Ho Holmium 164.93, Er Erbium 167.26,
Tm Thulium 168.93, Yb Ytterbium 173.05, Lu Lutetium 174.97, Hf Hafnium 178.49,
Ta Tantalum 180.95, W Tungsten 183.84, Re Rhenium 186.21, Os Osmium 190.23,
Ir Iridium 192.22, Pt Platinum 195.08, Au Gold 196.97, Hg Mercury 200.59,
Tl Thallium 204.38, Pb Lead 207.20, Bi Bismuth 208.98, Po Polonium (209),
At Astatine (210), Rn Radon (222), Fr Francium (223), Ra Radium (226),
Ac Actinium (227), Th Thorium 232.04, Pa Protactinium 231.04, U Uranium 238.03,
Np Neptunium (237), Pu Plutonium (244), Am Americium (243), Cm Curium (247),
Bk Berkelium (247), Cf Californium (251), Es Einsteinium (252), Fm Fermium (257),
Md Mendelevium (258), No Nobelium (259), Lr Lawrencium (266), Rf Rutherfordium (267),
Db Dubnium (268), Sg Seaborgium (269), Bh Bohrium (270), Hs Hassium (269),
Mt Meitnerium (278), Ds Darmstadtium (281), Rg Roentgenium (282), Cn Copernicium (285),
Nh Nihonium (286), Fl Flerovium (289), Mc Moscovium (290), Lv Livermorium (293),
Ts Tennessine (294), Og Oganesson (294)
"""


class Element(NamedTuple):
    number: int
    symbol: str
    name: str
    mass: str

    def face(self, face: Face) -> str:
        return {"number": str(self.number), "name": self.name, "mass": self.mass}[face]


ELEMENTS = {number: Element(number, *facts.split()) for number, facts in enumerate(_FACTS.split(","), 1)}
SHARED_MASSES = {mass for mass, count in Counter(e.mass for e in ELEMENTS.values()).items() if count > 1}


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
