"""A Word file as HTML. mammoth converts it, once what mammoth would misread has been put right."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import cache
from itertools import groupby

import mammoth
from lxml import etree
from lxml.etree import _Element

from companion.files.extract import DELETED, HIDDEN, STRUCK, LeftOut

_TEXT_PART = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_OTHER_PARTS = {"word/comments.xml": "a comment", r"word/(?:header|footer)\d*\.xml": "a running head"}
_UNSEEN = {"vanish": HIDDEN, "strike": STRUCK, "dstrike": STRUCK}
_STYLES = """p.Title => h1:fresh
p[style-name='Title'] => h1:fresh
p[style-name^='List'] => ul > li:fresh"""
_LONGEST_LINEAGE = 20  # of styles that are based on one another


def word_as_html(package: zipfile.ZipFile) -> tuple[str, list[LeftOut]]:
    def parsed(name: str) -> _Element:
        return etree.fromstring(package.read(name), etree.XMLParser(resolve_entities=False))

    names = package.namelist()
    styles = parsed("word/styles.xml") if "word/styles.xml" in names else etree.Element("styles")
    mended, left_out = io.BytesIO(), list[LeftOut]()
    with zipfile.ZipFile(mended, "w") as copy:
        for name in names:
            if _TEXT_PART.fullmatch(name):
                left_out += _take_out_unseen(part := parsed(name), styles)
                _unwrap(part)
                copy.writestr(name, etree.tostring(part))
            elif name.endswith((".xml", ".rels")):
                copy.writestr(name, package.read(name))
            for why in (why for pattern, why in _OTHER_PARTS.items() if re.fullmatch(pattern, name)):
                left_out += [LeftOut(_words(each), why) for each in parsed(name).iter("{*}p")]
    converted = mammoth.convert_to_html(
        mended, style_map=_STYLES, ignore_empty_paragraphs=False, convert_image=lambda image: []
    )
    return str(converted.value), left_out


def _attribute(element: _Element | None, name: str = "val") -> str:
    return "" if element is None else element.get(f"{{{etree.QName(element).namespace}}}{name}", "")


def _words(element: _Element) -> str:
    return "".join(each.text or "" for each in element.iter("{*}t", "{*}delText"))


def _switches(holder: _Element) -> dict[str, bool]:
    return {
        etree.QName(each).localname: _attribute(each) not in ("0", "false", "off")
        for properties in holder.iterchildren("{*}rPr")
        for each in properties.iterchildren(*(f"{{*}}{name}" for name in _UNSEEN))
    }


def _take_out_unseen(part: _Element, styles: _Element) -> Iterator[LeftOut]:
    """A run may be hidden or struck by its own marks, by its style, or by its paragraph's."""
    by_name = {_attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}

    @cache
    def inherited(name: str, depth: int = 0) -> dict[str, bool]:
        if name not in by_name or depth > _LONGEST_LINEAGE:
            return {}
        return inherited(_attribute(by_name[name].find("{*}basedOn")), depth + 1) | _switches(by_name[name])

    def why_unseen(run: _Element) -> tuple[_Element | None, str]:
        paragraph = next(run.iterancestors("{*}p"), None)
        if next(run.iterancestors("{*}del"), None) is not None:
            return paragraph, DELETED
        outer = None if paragraph is None else paragraph.find("{*}pPr/{*}pStyle")
        switches = inherited(_attribute(outer)) | inherited(_attribute(run.find("{*}rPr/{*}rStyle")))
        return paragraph, next((_UNSEEN[name] for name, on in (switches | _switches(run)).items() if on), "")

    for (_, why), group in groupby(list(part.iter("{*}r")), why_unseen):
        if why:
            runs = list(group)
            yield LeftOut("".join(map(_words, runs)), why)
            for run in runs:
                run[:] = list(run.iterchildren("{*}fldChar", "{*}instrText"))  # a field must stay whole


def _unwrap(part: _Element) -> None:
    """mammoth passes over a simple field, a formula and a modern text box, with all that they hold."""
    word = f"{{{etree.QName(part).namespace}}}"
    for choice in list(part.iter("{*}Choice")):
        if (both := choice.getparent()) is not None and both.find("{*}Fallback") is not None:
            both.remove(choice)
    for box in reversed(list(part.iter("{*}txbxContent"))):
        if (paragraph := next(box.iterancestors("{*}p"), None)) is not None:
            paragraph.addnext(box)
    for formula in list(part.iter("{*}oMath")):
        for divisor in formula.iter("{*}den"):
            divisor.insert(0, etree.Element(f"{word}t"))
            divisor[0].text = "/"
        words = _words(formula)
        formula.clear()
        formula.tag = f"{word}r"
        etree.SubElement(formula, f"{word}t").text = words
    wrappers = ("fldSimple", "dir", "bdo", "oMathPara", "txbxContent", "ruby", "rubyBase")
    etree.strip_tags(part, *(f"{{*}}{name}" for name in wrappers))
