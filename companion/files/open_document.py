"""An OpenDocument text as HTML, whose reader then decides what is left out."""

import re
import zipfile
from functools import cache
from html import escape

from lxml import etree
from lxml.etree import _Element

_TAGS = {
    "p": "p",
    "list": "ul",
    "list-item": "li",
    "table": "table",
    "table-row": "tr",
    "table-cell": "td",
    "hidden-text": "span hidden",
    "deletion": "del",
}
# These stand inside a paragraph, and are set after it.
_SIDE_NOTES = {"note": "div class=footnote", "annotation": "div role=comment", "text-box": "aside"}
_NO_TEXT = (
    "note-citation",
    "change-info",
    "creator",
    "date",
    "creator-initials",
    "binary-data",
    "title",
    "desc",
)
_RAISED = re.compile("super|[1-9]")
_LONGEST_LINEAGE = 20  # of styles that are based on one another


def _own(element: _Element) -> dict[str, str]:
    return {etree.QName(name).localname: value for name, value in element.items()}


def open_document_as_html(package: zipfile.ZipFile) -> str:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    names = [*{"styles.xml"}.intersection(package.namelist()), "content.xml"]
    parts = [etree.fromstring(package.read(name), parser) for name in names]
    styles = {_own(style).get("name"): style for part in parts for style in part.iter("{*}style")}
    side_notes: list[str] = []

    @cache
    def look(name: str, depth: int = 0) -> dict[str, str]:
        if name not in styles or depth > _LONGEST_LINEAGE:
            return {}
        own = {
            key: value
            for each in styles[name].iter("{*}text-properties")
            for key, value in _own(each).items()
        }
        return look(_own(styles[name]).get("parent-style-name", ""), depth + 1) | {name: "named"} | own

    def html(element: _Element, unseen: str = "") -> str:
        kind, own = etree.QName(element).localname, _own(element)
        if kind in ("s", "tab", "line-break", *_NO_TEXT):
            return {"s": " ", "tab": " ", "line-break": "<br>"}.get(kind, "")
        style, tag = look(own.get("style-name", "")) | own, _TAGS.get(kind, "")
        hides = kind == "p" and element.find("{*}hidden-paragraph") is not None
        if hides or (style.get("display") in ("none", "condition") and kind in ("p", "h", "span", "section")):
            unseen = "hidden"
        elif {style.get(f"text-line-through-{part}", "none") for part in ("style", "type")} != {"none"}:
            unseen = "style=text-decoration:line-through"
        children = (html(child, unseen) + escape(child.tail or "") for child in element.iterchildren("{*}*"))
        inside = escape(element.text or "") + "".join(children) or escape(own.get("string-value", ""))
        if kind in _SIDE_NOTES:
            side_notes.append(_within(f"div {unseen}", _within(_SIDE_NOTES[kind], inside)))
            return ""
        if kind == "h" or "Title" in style:
            tag = f"h{min(int(own.get('outline-level') or 1), 6)}"
        elif kind == "table-cell":
            across, down = (int(own.get(f"number-{each}-spanned", 1)) for each in ("columns", "rows"))
            tag += f" colspan={across} rowspan={down}"
        elif kind in ("p", "span") and inside.strip():
            inside = _within("b" if style.get("font-weight") == "bold" else "", inside)
            inside = _within("i" if style.get("font-style") == "italic" else "", inside)
            inside = _within("sup" if _RAISED.match(style.get("text-position", "")) else "", inside)
        inside = _within(f"{tag or 'ins'} {unseen}" if unseen else tag, inside)
        while kind in ("p", "h") and side_notes:
            inside += side_notes.pop(0)
        return inside

    return "".join(map(html, parts[-1].iterfind("{*}body"))) + "".join(side_notes)


def _within(tag: str, inside: str) -> str:
    return f"<{tag}>{inside}</{tag.split()[0]}>" if tag else inside
