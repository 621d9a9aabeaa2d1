"""Cuts vollkorn.ttf down from Vollkorn Medium. Needs fonttools and uharfbuzz: python3 subset.py Vollkorn-Medium.ttf"""

import pathlib
import sys

import uharfbuzz
from fontTools import subset, ttLib
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

LETTERS = [chr(code) for code in range(32, 127)] + list("₀₁₂₃₄₅₆₇₈₉→×·…‘’“”–—−÷²≥≤")
font = ttLib.TTFont(sys.argv[1], recalcTimestamp=False)
names = font.getBestCmap().copy()

# Lining figures read better as scores.
for table in font["cmap"].tables:
    if table.isUnicode():
        table.cmap.update({ord(digit): names[ord(digit)] + ".lf" for digit in "0123456789"})
        table.cmap.update({ord("₀") + digit: names[ord("0") + digit] + ".dnom" for digit in range(10)})

# Denominators serve as lining subscripts, once they are lowered.
for digit in "0123456789":
    glyph = font["glyf"][names[ord(digit)] + ".dnom"]
    if glyph.isComposite():
        for part in glyph.components:
            part.y -= 150
    else:
        glyph.coordinates.translate((0, -150))

# The game reads only the old `kern` table, so the pairs that matter are copied there.
shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(sys.argv[1])))
pairs = KernTable_format_0()
pairs.coverage, pairs.kernTable = 1, {}
for left in filter(str.isalpha, LETTERS):
    for right in "abcdefghijklmnopqrstuvwxyz.,":
        text = uharfbuzz.Buffer()
        text.add_str(left + right)
        text.guess_segment_properties()
        uharfbuzz.shape(shaper, text, {"liga": False, "calt": False})
        gap = text.glyph_positions[0].x_advance - font["hmtx"][names[ord(left)]][0]
        if abs(gap) >= 20:
            pairs.kernTable[names[ord(left)], names[ord(right)]] = gap
font["kern"] = ttLib.newTable("kern")
font["kern"].version, font["kern"].kernTables = 0, [pairs]

options = subset.Options(hinting=False, layout_features=[], legacy_kern=True, name_IDs=[0, 1, 2], notdef_outline=True)
options.drop_tables += ["GPOS", "GSUB", "GDEF", "STAT"]
cutter = subset.Subsetter(options)
cutter.populate(text="".join(LETTERS))
cutter.subset(font)
font.save(pathlib.Path(__file__).with_name("vollkorn.ttf"))
