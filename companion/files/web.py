"""HTML as Markdown, without what is no part of the text."""

import re
from itertools import pairwise

from companion.files.extract import CELL_BREAK, Extract, LeftOut, Purpose

EMPTY_PARAGRAPH = "\ue000"
_LONGEST_VERSE = 100
_UNSEEN = "head, script, style, template, noscript, nav, button, select, svg, img, [hidden]"
_ASIDES = {
    "a footnote": "li[id^=footnote], li[id^=endnote], li[id^=fn], .footnote, .footnotes, .references,"
    " [role=doc-footnote], [role=doc-endnotes], [epub\\:type~=footnote], [epub\\:type~=endnotes],"
    " [id^=ftn], [id^=sdfootnote]:not(a)",
    "not part of the text": "aside, footer, figcaption, address, del, s, strike, body > header:has(nav)",
}


def from_html(source: str | bytes, purpose: Purpose) -> Extract:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page, left_out = BeautifulSoup(source, "lxml"), []
    for why, selector in ({"struck out": "del, s, strike"} if purpose.whole else _ASIDES).items():
        for aside in page.select(selector):
            if not aside.decomposed:
                left_out.append(LeftOut(" ".join(aside.get_text().replace("↑", "").split()), why))
                aside.decompose()
    marks = "a[href^='#_ftn'], [role=doc-noteref], [epub\\:type~=noteref]"
    for unseen in page.select(f"{_UNSEEN}, {marks}, [style*='display:none'], [style*='display: none']"):
        unseen.extract()
    for raised in page.select("sup"):
        if re.fullmatch(r"[\W\d]*", raised.get_text()):
            raised.extract()
    for pause in page.select("break[time]"):
        pause.insert_before(f" [pause {pause['time']}] ")
    if purpose.whole:
        for row in page.select("tr:not(:has(table, h1, h2, h3, p + p))"):  # any other only lays the page out
            row.string = CELL_BREAK.join(
                " ".join(cell.get_text(" ").split()) for cell in row.select("th, td")
            )
    else:
        for head in page.select("th"):
            head.extract()
    for cell in page.select("table, tbody, thead, tr, td, pre"):
        if cell.name == "pre":
            cell.string = cell.get_text().replace("\n\n", f"\n{EMPTY_PARAGRAPH}\n").replace("\n", "\ue001")
        cell.name = "div"
    for paragraph in page.select("p"):
        if not paragraph.get_text().strip():
            paragraph.string = EMPTY_PARAGRAPH
    converter = MarkdownConverter(
        heading_style="atx",
        escape_asterisks=False,
        escape_underscores=False,
        strip=["a", "code", "blockquote"],
        wrap=True,
        wrap_width=None,
    )
    text = converter.convert_soup(page.select_one("main") or page).replace("\ue001", "\n")
    return Extract(closed_up(text, purpose), True, tuple(each for each in left_out if each.text))


def closed_up(markdown: str, purpose: Purpose) -> str:
    """Where a writer parts stanzas with an empty paragraph, each short paragraph is only a line."""
    markdown = markdown.strip(f"\n {EMPTY_PARAGRAPH}")
    if purpose.whole or EMPTY_PARAGRAPH not in markdown:
        return markdown.replace(EMPTY_PARAGRAPH, "")
    pieces = []
    for paragraph, below in pairwise([*markdown.split("\n\n"), ""]):
        verses = max(len(paragraph), len(below)) < _LONGEST_VERSE and not paragraph.startswith("#")
        pieces += [paragraph, "\n" if verses else "\n\n"]
    return "".join(pieces).replace(EMPTY_PARAGRAPH, "")
