"""Cuts the designs' typefaces down for the players' page: python tools/web_fonts.py"""

from importlib import import_module
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FOLDER = Path(__file__).parent.parent / "src/cluesmith/render/page/fonts"
FONTS = {
    "Jost": ("jost", "Jost[wght].ttf", {"wght": 600}),
    "Cinzel": ("cinzel", "Cinzel[wght].ttf", {"wght": 600}),
    "Fredoka": ("fredoka", "Fredoka[wdth,wght].ttf", {"wght": 600, "wdth": 100}),
    "Atkinson Hyperlegible": ("atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf", {}),
}
CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "Œœ‘’“”„–…")]

if __name__ == "__main__":
    notices = []
    for family, (package, file, axes) in FONTS.items():
        root = Path(import_module(f"fontpkg_{package}").ROOT)
        font = TTFont(next(each for each in root.rglob("*.ttf") if each.name == file), recalcTimestamp=False)
        cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 13, 14]))
        cutter.populate(unicodes=CHARACTERS)
        cutter.subset(font)
        font = instantiateVariableFont(font, axes) if axes else font
        font.flavor = "woff2"
        font.save(FOLDER / f"{family.split()[0].lower()}.woff2")
        notice, _, licence = (root / "LICENSE").read_text("utf-8").partition("\n")
        notices.append(notice)
    (FOLDER / "LICENSE.txt").write_text("\n".join([*notices, licence]), "utf-8")
