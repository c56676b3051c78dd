"""What cannot be seen is never text, and nothing that can be seen is lost without a word."""

import zipfile
import zlib

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from companion.files.extract import BOOK, READING, Wanted
from companion.files.formats import extract_as
from tests.readings.test_file_formats import write_epub


def word(path, inside):
    document = docx.Document()
    document.styles.add_style("Unseen", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    document.styles.add_style("Aside", WD_STYLE_TYPE.CHARACTER).base_style = document.styles["Unseen"]
    paragraph = f'<w:p {nsdecls("w")}><w:r><w:t xml:space="preserve">Before </w:t></w:r>{inside}'
    document.element.body.insert(0, parse_xml(f"{paragraph}<w:r><w:t>after.</w:t></w:r></w:p>"))
    document.save(path)


def open_document(path, inside):
    styles = (
        '<s:style s:name="H"><s:text-properties t:display="none"/></s:style>'
        '<s:style s:name="Child" s:parent-style-name="H"/>'
        '<s:style s:name="S"><s:text-properties s:text-line-through-type="double"/></s:style>'
    )
    with zipfile.ZipFile(path, "w") as package:
        package.writestr("META-INF/manifest.xml", "<manifest/>")
        package.writestr(
            "content.xml",
            f'<d xmlns:s="urn:s" xmlns:t="urn:t">{styles}<body><t:p>Before {inside}after.</t:p></body></d>',
        )


def printed(path, draw):
    canvas = Canvas(str(path), cropBox=(0, 100, 595, 842))
    canvas.drawString(72, 700, "Before")
    canvas.saveState()
    draw(canvas)
    canvas.restoreState()
    canvas.drawString(72, 672, "after.")
    canvas.save()


WRITERS = {
    ".docx": word,
    ".odt": open_document,
    ".pdf": printed,
    ".rtf": lambda path, inside: path.write_text(f"{{\\rtf1\\ansi Before {inside}after.\\par}}"),
    ".md": lambda path, inside: path.write_text(f"Before {inside}after."),
    ".html": lambda path, inside: path.write_text(f"<div>Before {inside}after.</div>"),
    ".epub": lambda path, inside: write_epub(path, [f"<div>Before {inside}after.</div>"]),
}


def read(folder, suffix, inside, purpose):
    WRITERS[suffix](folder / f"a{suffix}", inside)
    found = extract_as(folder / f"a{suffix}", Wanted(purpose=purpose))
    text = " ".join(found.text.replace("\ue0021\ue003", "").split())
    return text, [(each.text, each.why) for each in found.left_out]


def run(properties):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>spy</w:t></w:r>"


def spy(canvas, **options):
    canvas.drawString(72, 686, "spy", **options)


@pytest.mark.parametrize(
    ("suffix", "inside", "why"),
    [
        (".docx", run("<w:vanish/>"), "hidden"),
        (".docx", run('<w:rStyle w:val="Aside"/>'), "hidden"),
        (".docx", run("<w:dstrike/>"), "struck out"),
        (".docx", "<w:del><w:r><w:delText>spy</w:delText></w:r></w:del>", "deleted"),
        (".odt", '<t:span t:style-name="Child">spy</t:span>', "hidden"),
        (".odt", '<t:hidden-text t:string-value="spy"/>', "hidden"),
        (".odt", '<t:span t:style-name="S">spy</t:span>', "struck out"),
        (".odt", "<t:annotation><t:creator>A</t:creator><t:p>spy</t:p></t:annotation>", "a comment"),
        (".rtf", r"{\v s{\b p}y}", "hidden"),
        (".rtf", r"\v spy\v0 ", "hidden"),
        (".rtf", r"\striked1 spy\plain ", "struck out"),
        (".rtf", r"{\deleted spy}", "deleted"),
        (".rtf", r"{\*\annotation\plain spy}", "a comment"),
        (".md", "~~spy~~", "struck out"),
        (".md", "%%spy%%", "a comment"),
        (".md", '<span style="display: none"><span>spy</span></span>', "hidden"),
        (".html", "<style>.c1,.c2{text-decoration:line-through}</style><b class=c2>spy</b>", "struck out"),
        (".html", '<i style="VISIBILITY:hidden">spy</i>', "hidden"),
        (".html", "<s><p>spy</p></s>", "struck out"),
        (".epub", '<del>spy</del><span epub:type="pagebreak">12</span>', "deleted"),
        (".pdf", lambda canvas: spy(canvas, mode=3), "hidden"),
        (".pdf", lambda canvas: (canvas.setFillGray(1), spy(canvas)), "hidden"),
        (".pdf", lambda canvas: (spy(canvas), canvas.rect(70, 683, 30, 13, fill=1)), "hidden"),
        (".pdf", lambda canvas: canvas.drawString(72, 50, "spy"), "hidden"),
        (".pdf", lambda canvas: (spy(canvas), canvas.line(72, 689, 91, 689)), "struck out"),
    ],
)
def test_what_is_not_seen_is_left_out_and_listed(tmp_path, suffix, inside, why):
    for purpose in (READING, BOOK):
        assert read(tmp_path, suffix, inside, purpose) == ("Before after.", [("spy", why)])


def white_on_black(canvas):
    canvas.rect(70, 683, 30, 13, fill=1)
    canvas.setFillGray(1)
    spy(canvas)


@pytest.mark.parametrize(
    ("suffix", "inside", "words"),
    [
        (".docx", run('<w:rStyle w:val="Aside"/><w:vanish w:val="0"/>'), "spy"),
        (".docx", f'<w:fldSimple w:instr="REF x">{run("")}</w:fldSimple>', "spy"),
        (".html", "1<sup>1</sup>/<sub>2</sub> ", "1 1/2"),
        (".html", "<style>@media print{i{display:none}}</style><i>spy</i> ", "spy"),
        (".pdf", white_on_black, "spy"),
        (".pdf", lambda canvas: (spy(canvas), canvas.line(72, 684.5, 91, 684.5)), "spy"),
        (".pdf", lambda canvas: (spy(canvas), canvas.drawString(72.4, 685.6, "spy")), "spy"),
    ],
)
def test_what_is_seen_is_kept_once(tmp_path, suffix, inside, words):
    text, left_out = read(tmp_path, suffix, inside, BOOK)
    assert (text.replace(" ", ""), left_out) == (f"Before{words}after.".replace(" ", ""), [])
    assert words in text


@pytest.mark.parametrize(
    ("suffix", "inside"),
    [
        (".odt", "<t:frame><t:text-box><t:p>A side rule.</t:p></t:text-box></t:frame>"),
        (".rtf", r"{\shp{\*\shpinst{\sp{\sn fill}{\sv 1}}{\shptxt A side rule.\par}}{\shprslt Twice}}"),
        (".rtf", r"{\*\footnote\pard\plain A side rule.}"),
        (".pdf", lambda canvas: (canvas.rotate(90), canvas.drawString(300, -400, "A side rule."))),
        (".pdf", lambda canvas: (canvas.rotate(-90), canvas.drawString(-500, 400, "A side rule."))),
    ],
)
def test_a_side_note_is_part_of_a_book_and_listed_for_a_reading(tmp_path, suffix, inside):
    assert read(tmp_path, suffix, inside, BOOK) == ("Before after. A side rule.", [])
    text, ((words, _),) = read(tmp_path, suffix, inside, READING)
    assert (text, words) == ("Before after.", "A side rule.")


def test_a_web_page_labelled_latin_1_is_read_as_a_browser_does(tmp_path):
    (tmp_path / "a.html").write_bytes('<meta charset="iso-8859-1"><p>It’s Zoë’s café'.encode("cp1252"))
    assert extract_as(tmp_path / "a.html", Wanted()).text == "It’s Zoë’s café"


def test_a_pdf_with_a_bad_checksum_opens(tmp_path):
    stream = zlib.compress(b"BT /F 12 Tf 72 700 Td (Some words.) Tj ET")[:-1] + b"\0"
    (tmp_path / "a.pdf").write_bytes(
        b"%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n"
        b"2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n"
        b"3 0 obj\n<</Type/Page/MediaBox[0 0 600 800]/Contents 4 0 R"
        b"/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>>>\nendobj\n"
        + b"4 0 obj\n<</Length %d/Filter/FlateDecode>>stream\n%b\nendstream\nendobj\n" % (len(stream), stream)
        + b"trailer\n<</Root 1 0 R>>\n%%EOF"
    )
    assert extract_as(tmp_path / "a.pdf", Wanted()).text == "Some words.\n"


def test_a_printed_table_keeps_its_rows_with_cells_that_wrap_or_are_empty(tmp_path):
    rows = [
        ["Weapon", "Cost", "Notes"],
        ["Great axe of the north", "", "Heavy"],
        ["Sling", "2", "Needs a stone or two"],
    ]
    table = Table([[Paragraph(cell) for cell in row] for row in rows], colWidths=70)
    SimpleDocTemplate(str(tmp_path / "a.pdf")).build([Paragraph("Arms are sold here."), table])
    lines = extract_as(tmp_path / "a.pdf", Wanted(purpose=BOOK)).text.splitlines()
    assert [line for line in lines if "|" in line] == [f"| {' | '.join(row)} |" for row in rows]


def test_a_spoiler_is_part_of_a_book_and_listed_for_a_reading(tmp_path):
    assert read(tmp_path, ".html", "<details>spy</details>", READING) == (
        "Before after.",
        [("spy", "folded away")],
    )
    assert "spy" in read(tmp_path, ".html", "<details>spy</details>", BOOK)[0]
