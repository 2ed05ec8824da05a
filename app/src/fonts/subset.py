"""Cuts Banjo's fonts from Noto CJK. Needs fontTools.

Usage: subset.py FOLDER_WITH_NOTO_TTC_FILES app/src/main/dist/fonts
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

PIECES = (
    "玉王飛龍竜角馬金銀全桂圭香杏歩と成鬼仲谺零包城騎夜楚漢車象士卒兵將将宮砲炮覆面透明石穴"
    "獅子麒麟鳳凰酔太鷹鷲虎豹狼牛鹿猪鯨駒奔横竪銅鉄反盲猛行人女僧塔駱駝縞蝗孤児天雷風火水"
    "一二三四五六七八九十〇▲△☗☖？"
)


def span(first, last):
    return set(range(first, last + 1))


def interface():
    """Japanese (cp932), every Hangul syllable, Latin and symbols."""
    japanese = {c for c in span(0x20, 0xFFFF) if chr(c).encode("cp932", "ignore")} - span(0xD800, 0xF8FF)
    return japanese.union(
        span(0x20, 0x17F), span(0x2000, 0x27BF), span(0x3000, 0x30FF),
        span(0x3130, 0x318F), span(0xAC00, 0xD7A3), span(0xFF00, 0xFFEF))


def cut(source, target, family, style, characters):
    font = TTFont(source, fontNumber=0)
    if family == "Banjo Sans":
        # The Japanese ellipsis floats in mid-line; this glyph sits on the baseline.
        for table in font["cmap"].tables:
            if 0x2026 in table.cmap:
                table.cmap[0x2026] = "cid63163"
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "ccmp"], notdef_outline=True))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    # A name of its own, since Java will not register a font that the system also has.
    postscript = f"{family.replace(' ', '')}-{style}"
    for key, name in {1: family, 2: style, 3: postscript, 4: f"{family} {style}", 6: postscript}.items():
        font["name"].setName(name, key, 3, 1, 0x409)
    font["CFF "].cff.fontNames = [postscript]
    # Noto's tall lines would make every button and menu item too high.
    font["hhea"].ascent, font["hhea"].descent = 1040, -280
    font["OS/2"].usWinAscent, font["OS/2"].usWinDescent = 1040, 280
    font.save(target)


noto, out = map(Path, sys.argv[1:])
faces = set(map(ord, PIECES)) | span(0x20, 0x7E) | span(0xFF10, 0xFF5A)
cut(noto / "NotoSerifCJK-Black.ttc", out / "pieces.otf", "Banjo Pieces", "Regular", faces)
cut(noto / "NotoSansCJK-Regular.ttc", out / "regular.otf", "Banjo Sans", "Regular", interface())
cut(noto / "NotoSansCJK-Bold.ttc", out / "bold.otf", "Banjo Sans", "Bold", interface())
