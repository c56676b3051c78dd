"""A Markdown book as a Word file or as a PDF in two columns.

python -m benchmarks.book_formats BOOK.md OUT.docx|OUT.pdf
"""

import re
import sys
from html import escape
from pathlib import Path

import docx
import lxml.html
from markdown_it import MarkdownIt
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, Table

HEADING_SIZES = {"h1": 18, "h2": 14, "h3": 12, "h4": 10.5, "h5": 9, "h6": 9}


def blocks(markdown):
    """Each is a tag, and either a table's rows or runs of (text, whether it is bold)."""
    html = MarkdownIt().enable("table").render(re.sub(r" \{#.*\}", "", markdown))
    for block in lxml.html.fromstring(html).iter("p", "li", "table", *HEADING_SIZES):
        if block.tag == "table":
            yield from (("p", [(each.text_content(), True)]) for each in block.iter("caption"))
            yield "table", [[cell.text_content() for cell in row] for row in block.iter("tr")]
        else:
            runs = block.xpath("text() | *[not(self::p or self::ul or self::ol)]//text()")
            bold = set(block.xpath(".//strong//text()"))
            if "".join(runs).strip():
                yield block.tag, [(run.replace("\n", " "), run in bold) for run in runs]


def write_word(found, path):
    document = docx.Document()
    end, styles = (
        document.add_paragraph(),
        {tag: document.styles[f"Heading {tag[1]}"] for tag in HEADING_SIZES},
    )
    for tag, content in found:
        if tag == "table":
            table = document.add_table(len(content), max(map(len, content)))
            for row, texts in zip(table.rows, content, strict=True):
                for cell, text in zip(row.cells, texts, strict=False):
                    cell.text = text
            end._p.addprevious(table._tbl)
        else:
            paragraph = end.insert_paragraph_before(style=styles.get(tag))
            for text, bold in content:
                paragraph.add_run(text).bold = bold or None
    document.save(path)


def write_pdf(found, path):
    def style(size, **more):
        return ParagraphStyle("", fontSize=size, leading=1.2 * size, **more)

    story = []
    for tag, content in found:
        if tag == "table":
            rows = [[Paragraph(escape(text), style(6.5)) for text in row] for row in content]
            padding = [(f"{side}PADDING", (0, 0), (-1, -1), 2) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
            story.append(
                Table(rows, style=[("GRID", (0, 0), (-1, -1), 0.25, "grey"), *padding], repeatRows=1)
            )
            continue
        text = "".join(f"<b>{escape(each)}</b>" if bold else escape(each) for each, bold in content)
        if tag in HEADING_SIZES:
            story.append(Paragraph(text, style(HEADING_SIZES[tag], fontName="Helvetica-Bold", spaceBefore=6)))
        else:
            story.append(Paragraph(text, style(9, spaceAfter=3), bulletText="•" if tag == "li" else None))

    def foot(canvas, book):
        canvas.drawCentredString(297, 25, str(book.page))

    columns = PageTemplate(frames=[Frame(left, 45, 262, 755) for left in (30, 303)], onPage=foot)
    BaseDocTemplate(str(path), pageTemplates=[columns]).build(story)


if __name__ == "__main__":
    book, out = map(Path, sys.argv[1:])
    {".docx": write_word, ".pdf": write_pdf}[out.suffix](blocks(book.read_text()), out)
