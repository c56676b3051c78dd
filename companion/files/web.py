"""HTML as Markdown. What is no part of the text, or cannot be seen, is left out and listed."""

import posixpath
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import TYPE_CHECKING

from companion.files.extract import (
    DELETED,
    HIDDEN,
    LOOKS_LIKE_A_HEADING,
    STRUCK,
    Extract,
    LeftOut,
    Purpose,
    listed,
    table_row,
)

if TYPE_CHECKING:
    from bs4 import BeautifulSoup, Tag

_EMPTY_PARAGRAPH, _LINE_END = "\ue000\ue001"
_LONGEST_VERSE = 100
_LONGEST_HEAD = 40  # characters, of a column's head or a line in bold
_MOST_COLUMNS = 40
_NO_TEXT = ("head", "script", "style", "template", "svg", "img", "colgroup")
_MARKS = (
    "a[href^='#_ftn'], a[href^='#footnote-ref'], a[href^='#endnote-ref'], sup:has(a), a > sup,"
    " [role=doc-noteref], [epub\\:type~=noteref], [role=doc-pagebreak], [epub\\:type~=pagebreak]"
)
_UNSEEN = {
    HIDDEN: "[hidden], noscript",
    DELETED: "del",
    STRUCK: "s, strike",
    "a comment": "[role=comment]",
    "a menu": "nav, button, select",
}
_UNSEEN_STYLES = {
    HIDDEN: re.compile(
        r"(?i)display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|mso-hide\s*:\s*all"
        r"|(?<![\w-])(?:(?:opacity|font-size)\s*:\s*0(?:\.0+)?[a-z%]*\s*(?:[;!]|$)|color\s*:\s*transparent)"
    ),
    STRUCK: re.compile(r"(?i)line-through"),
}
_SIDE_NOTES = {
    "folded away": "details:not([open])",
    "a footnote": "li[id^=footnote], li[id^=endnote], li[id^=fn], .footnote, .footnotes, .references,"
    " [role=doc-footnote], [role=doc-endnotes], [epub\\:type~=footnote], [epub\\:type~=endnotes],"
    " [id^=ftn], [id^=sdfootnote]:not(a)",
    "not part of the text": "aside, footer, figcaption, address, body > header:has(nav)",
}
_UNSEEN_IN_MARKDOWN = re.compile(
    r"<!--(?P<comment>.*?)(?:-->|\Z)|%%(?P<aside>(?:(?!%%)[^\n])+|(?:(?!%%).)+(?=%%[ \t]*(?:\n|\Z)))%%"
    r"|(?<![~\\])~~(?=[^\s~])(?P<struck>(?:(?!~~|\n\s*\n).)+)~~"
    r"|<(?P<tag>[a-zA-Z]\w*)(?P<attributes>\s[^<>]*)?>",
    re.DOTALL,
)
# lxml would end these at a paragraph inside them, which would then be neither hidden nor struck.
_ENDED_EARLY = re.compile(r"(?i)</?(?:s|strike|b|i|u|tt|big|small)(?=[\s>])")
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")


def without_unseen(markdown: str) -> Extract:
    """Without its comments and its hidden, deleted and struck text. Lines keep their numbers."""
    kept, left_out, start = [], [], 0
    for found in _UNSEEN_IN_MARKDOWN.finditer(markdown):
        end, words = found.end(), found["comment"] or found["aside"] or found["struck"] or ""
        why = STRUCK if found["struck"] else "a comment"
        if found.start() < start or (found["tag"] and not (why := _why_unseen(found))):
            continue
        if found["tag"]:
            end = _end_of_element(found)
            words = re.sub("<[^<>]*>", " ", markdown[found.end() : end])
        left_out.append(LeftOut(words, why))
        kept += [markdown[start : found.start()], "\n" * markdown.count("\n", found.start(), end)]
        start = end
    return Extract("".join(kept) + markdown[start:], True, listed(left_out))


def _why_unseen(opening: re.Match[str]) -> str:
    tag, attributes = opening["tag"].lower(), opening["attributes"] or ""
    if tag in _NO_TEXT or tag in ("br", "hr", "col", "input") or opening[0].endswith("/>"):
        return ""
    if re.search(r"(?i)\shidden\b", re.sub(r"\"[^\"]*\"|'[^']*'", "", attributes)):
        return HIDDEN
    styled = (why for why, style in _UNSEEN_STYLES.items() if style.search(re.sub("[\"']", ";", attributes)))
    return {"del": DELETED, "s": STRUCK, "strike": STRUCK}.get(tag) or next(styled, "")


def _end_of_element(opening: re.Match[str]) -> int:
    depth = 0
    for tag in re.compile(rf"(?i)<(/?){opening['tag']}\b[^<>]*>").finditer(opening.string, opening.start()):
        if not (depth := depth + (-1 if tag[1] else 1)):
            return tag.end()
    return len(opening.string)


def from_markdown(markdown: str, purpose: Purpose) -> Extract:
    """By way of HTML, which Markdown may hold."""
    from markdown_it import MarkdownIt

    seen = without_unseen(markdown)
    # Heading ids, fenced divisions and footnotes' marks, which CommonMark would take for words.
    text = re.sub(r"(?m) ?\{[#.][\w-][^{}\n]*\}|^:{3,}.*|\[\^[\w-]+\]:?", "", seen.text)
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable("code")
    found = from_html(parser.render(text), purpose)
    return replace(found, left_out=(*seen.left_out, *found.left_out))


def from_html(source: str, purpose: Purpose, sheets: Mapping[str, str] | None = None) -> Extract:
    """`sheets` are the style sheets that it may link to, by their files' names."""
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    with warnings.catch_warnings(action="ignore"):  # that it looks like XML, or like an address
        page = BeautifulSoup(_ENDED_EARLY.sub(r"\g<0>-kept", source), "lxml")
    for inline in page(re.compile("-kept$")):
        inline.name = inline.name.removesuffix("-kept")
    left_out = list(_take_out_unseen(page, purpose, sheets or {}))
    for raised in page("sup"):
        _lower(raised, purpose)
    for pause in page("break", time=True):
        pause.insert_before(f" [pause {pause['time']}] ")
    for table in page("table"):
        _as_rows(table, purpose)
    for block in page(["table", "caption", "tbody", "thead", "tr", "td", "th", "pre", "dd"]):
        if block.name == "pre":
            block.string = (
                block.get_text().replace("\n\n", f"\n{_EMPTY_PARAGRAPH}\n").replace("\n", _LINE_END)
            )
        block.name = "div"
    for paragraph in page(["p", "dt"]):
        if not (words := " ".join(paragraph.get_text().split())):
            paragraph.string = _EMPTY_PARAGRAPH
        elif purpose.whole and len(words) <= _LONGEST_HEAD and _is_set_apart(paragraph, words):
            paragraph.string = f"{'#' * LOOKS_LIKE_A_HEADING} {words}"
    emphasis = ["b", "strong", "i", "em"] if purpose.whole else []
    converter = MarkdownConverter(
        heading_style="atx",
        escape_asterisks=False,
        escape_underscores=False,
        strip=["a", "code", "blockquote", *emphasis],
        wrap=True,
        wrap_width=None,
    )
    if main := None if purpose.whole else page.find("main"):
        main.extract()
        left_out.append(LeftOut(page.get_text(" "), "not part of the text"))
    text = converter.convert_soup(main or page).replace(_LINE_END, "\n")
    return Extract(_closed_up(text, purpose), True, listed(left_out))


def _take_out_unseen(page: "BeautifulSoup", purpose: Purpose, sheets: Mapping[str, str]) -> Iterator[LeftOut]:
    from soupsieve import SelectorSyntaxError

    linked = [sheets.get(posixpath.basename(str(link.get("href"))), "") for link in page("link")]
    styles = "".join([*linked, *(str(sheet.string) for sheet in page("style"))])
    # Rules for print or for a narrow screen do not count.
    styles = re.sub(r"(?s)/\*.*?\*/|<!--|-->|@[^{};]*(?:;|\{(?:[^{}]|\{[^{}]*\})*\})", "", styles)
    rules = [rule.partition("{")[::2] for rule in styles.split("}")]
    for each in [*page(_NO_TEXT), *page.select(_MARKS)]:
        each.extract()
    found: list[tuple[str, list[Tag]]] = []
    for why, style in _UNSEEN_STYLES.items():
        found.append((why, list(page(style=style))))
        for selector in (selector for selector, declared in rules if style.search(declared)):
            for one in selector.split(","):
                with suppress(SelectorSyntaxError, NotImplementedError):
                    found.append((why, page.select(one)))
    selectors = _UNSEEN if purpose.whole else _UNSEEN | _SIDE_NOTES
    for why, elements in [*found, *((why, page.select(each)) for why, each in selectors.items())]:
        for each in elements:
            # A page that hides all of itself is shown by its scripts.
            if not each.decomposed and each.name not in ("html", "body"):
                blocks = each.find(["p", "li", "a", "td", "option"])
                yield LeftOut(each.get_text(" " if blocks else ""), why)
                each.clear(decompose=True) if each.name in ("td", "th") else each.decompose()


def _lower(raised: "Tag", purpose: Purpose) -> None:
    """A raised figure is a fraction, a power or a footnote's mark."""
    words, after = raised.get_text(), raised.next_sibling.get_text() if raised.next_sibling else ""
    if re.fullmatch(r"\d+[/⁄]\d*", words.strip()) or (words.isdigit() and after.startswith(("/", "⁄"))):
        before = raised.previous_sibling.get_text() if raised.previous_sibling else ""
        raised.string = " " * before[-1:].isdigit() + words
    elif re.fullmatch(r"[\W\d]*", words):
        raised.string = words.translate(_RAISED) if purpose.whole else ""


def _as_rows(table: "Tag", purpose: Purpose) -> None:
    """Unless it only lays the page out. A cell that spans rows is repeated, and so is a head over columns."""
    written = [row(["th", "td"]) for row in table("tr")]
    if sum(len(row) > 1 for row in written) < 2 - purpose.whole or table.find(["table", "h1", "h2", "h3"]):
        return
    longest = max(len(cell.get_text().strip()) for cell in written[0] or [table])
    if max(map(len, written)) > _MOST_COLUMNS or (
        longest > _LONGEST_HEAD and not (purpose.whole and written[1:])
    ):
        return
    for line_end in table(["br", "p", "li", "div"]):
        line_end.insert_after(" ")
    grid: list[dict[int, str]] = [{} for _ in written]
    heads = next((n for n, row in enumerate(written) if any(cell.name == "td" for cell in row)), 1)
    for number, row in enumerate(written):
        for cell in row:
            start = min(set(range(len(grid[number]) + 1)).difference(grid[number]))
            for below in grid[number : number + _span(cell, "rowspan")]:
                for step in range(_span(cell, "colspan")):
                    below[start + step] = cell.get_text() if number < heads or not step else ""
    rows = [[cells[column] for column in sorted(cells)] for cells in grid]
    if heads > 1:
        rows[:heads] = [[" ".join(dict.fromkeys(each)) for each in zip_longest(*rows[:heads], fillvalue="")]]
    caption = table.caption.get_text() + 2 * _LINE_END if table.caption else ""
    table.string = caption + _LINE_END.join(table_row(row) for row in rows if "".join(row).strip())


def _span(cell: "Tag", way: str) -> int:
    written = re.match(r"[1-9]\d?", str(cell.get(way)))
    return min(int(written[0]), _MOST_COLUMNS) if written else 1


def _is_set_apart(paragraph: "Tag", words: str) -> bool:
    bold = "".join(each.get_text() for each in paragraph(["b", "strong"]))
    return (paragraph.name == "dt" or bold.split() == words.split()) and not re.search("[.:]", words)


def _closed_up(markdown: str, purpose: Purpose) -> str:
    """Where a writer parts stanzas with an empty paragraph, each short paragraph is only a line."""
    markdown = markdown.strip(f"\n {_EMPTY_PARAGRAPH}")
    if purpose.whole or _EMPTY_PARAGRAPH not in markdown:
        return markdown.replace(_EMPTY_PARAGRAPH, "")
    pieces = []
    for paragraph, below in pairwise([*markdown.split("\n\n"), ""]):
        verses = max(len(paragraph), len(below)) < _LONGEST_VERSE and not paragraph.startswith("#")
        pieces += [paragraph, "\n" if verses else "\n\n"]
    return "".join(pieces).replace(_EMPTY_PARAGRAPH, "")
