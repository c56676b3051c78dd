"""Word processors' files, web pages, books and PDFs."""

import zipfile
from urllib.parse import quote

import docx
import odfdo
import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas

from companion.cli.main import main
from companion.errors import FileError
from companion.files.formats import extract
from companion.readings.parse import load
from tests.texts import read_file

SCRIPT = [
    "Lie down in the café’s quiet. [Pause – 1 min]",
    "Teacher note: Sam is new.",
    "*pause*",
    "Sit up. [bell]",
]
POEM = [
    "The gate is off its hinge.",
    "The path is under grass.",
    "",
    "We leave the key.",
    "We leave the rest.",
]


def web_page(title, paragraphs):
    return f"<h1>{title}</h1>" + "".join(f"<p>{each.replace(' ', chr(10), 1)}</p>\n" for each in paragraphs)


def write_epub(path, chapters):
    """Its files sort against their order, and have spaces in their names."""
    files = {f"{9 - number} a.xhtml": content for number, content in enumerate(["Contents", *chapters])}
    items = "".join(
        f'<item id="c{number}" href="../text/{quote(name)}" properties="{"" if number else "nav"}"/>'
        for number, name in enumerate(files)
    )
    spine = "".join(f'<itemref idref="c{number}"/>' for number in range(len(files)))
    with zipfile.ZipFile(path, "w") as package:
        package.writestr("mimetype", "application/epub+zip")
        package.writestr(
            "META-INF/container.xml",
            '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
            '<rootfile full-path="book/content.opf"/></rootfiles></container>',
        )
        package.writestr(
            "book/content.opf",
            '<package xmlns="http://www.idpf.org/2007/opf">'
            f"<manifest>{items}</manifest><spine>{spine}</spine></package>",
        )
        for name, content in files.items():
            package.writestr(f"text/{name}", f'<?xml version="1.0" encoding="utf-8"?><html>{content}</html>')


def write(path, title, paragraphs):
    match path.suffix:
        case ".txt":
            path.write_text("\n".join([title, "", *paragraphs]))
        case ".docx":
            document = docx.Document()
            document.add_heading(title, 0)
            document.sections[0].header.paragraphs[0].text = "A running head"
            for each in paragraphs:
                document.add_paragraph(each)
            document.save(path)
        case ".odt":
            document = odfdo.Document("text")
            document.body.clear()
            document.body.extend([odfdo.Header(1, title), *map(odfdo.Paragraph, paragraphs)])
            first = document.body.get_paragraph()
            first.insert_note(after=paragraphs[0].split()[0], note_id="n", citation="1", body="A footnote")
            document.save(path)
        case ".rtf":
            text = "\\par\n".join([title, "", *paragraphs])
            text = "".join(c if c.isascii() else f"\\'{c.encode('cp1252').hex()}" for c in text)
            path.write_text("{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0 Arial;}}" + text + "}")
        case ".html":
            page = (
                f"<meta charset=windows-1252><nav>Home</nav><script>x()</script>{web_page(title, paragraphs)}"
            )
            path.write_bytes(f"{page}<footer>Contact us</footer>".encode("cp1252"))
        case ".epub":
            cut = 3 if paragraphs is SCRIPT else len(paragraphs)
            chapters = [web_page(title, paragraphs[:cut]), web_page("Two", paragraphs[cut:])]
            write_epub(path, chapters)
    return path


FORMATS = [".docx", ".odt", ".rtf", ".html", ".epub"]


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_reads_as_plain_text_does(tmp_path, suffix):
    for paragraphs, kind in ((SCRIPT, "meditation"), (POEM, "poem")):
        reading = read_file(write(tmp_path / f"{kind}{suffix}", "Low Tide", paragraphs))
        plain = read_file(write(tmp_path / f"{kind}.txt", "Low Tide", paragraphs))
        assert (reading.title, reading.kind) == ("Low Tide", kind)
        assert reading.passages == plain.passages


@pytest.mark.parametrize("suffix", [".docx", ".odt", ".rtf", ".epub"])
def test_a_damaged_file_is_refused_with_the_cause(tmp_path, suffix):
    path = write(tmp_path / f"a{suffix}", "Low Tide", SCRIPT)
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(
        FileError, match=r"is damaged, and cannot be read as .*\((File is not a zip|it is cut)"
    ):
        read_file(path)


@pytest.mark.parametrize("suffix", [".docx", ".odt", ".epub"])
def test_the_limit_is_on_the_unpacked_size(tmp_path, suffix):
    path = write(tmp_path / f"a{suffix}", "Low Tide", SCRIPT)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as package:
        package.writestr("more.xml", " " * 6_000_000)
    with pytest.raises(FileError, match="unpacked, its text is larger than the limit of 5,000,000"):
        read_file(path)


def test_chapters_of_a_book_can_be_chosen(tmp_path):
    assert extract(write(tmp_path / "a.epub", "Low Tide", SCRIPT), "2").text == "# Two\n\nSit up. [bell]"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_rtf_may_hold_its_letters_unescaped(tmp_path, encoding):
    (tmp_path / "a.rtf").write_bytes("{\\rtf1\\ansi Rest in the café’s\u00a0quiet.}".encode(encoding))
    assert extract(tmp_path / "a.rtf").text == "Rest in the café’s quiet."


def test_the_preview_shows_words_silences_and_what_is_left_out_and_keeps_nothing(tmp_path, capsys, data_dir):
    assert main(["import", str(write(tmp_path / "a.docx", "Low Tide", SCRIPT)), "--preview"]) == 0
    spoken, left_out = capsys.readouterr().out.split("Not spoken:")
    assert "about 1 min" in spoken and "quiet.\n    [silence, 1 min 3 s]\nSit up.\n    [bell]" in spoken
    assert "Sam" in left_out and "Sam" not in spoken and not data_dir.exists()


def printed(path, pages, **options):
    """Each page is a list of (x, y, size, text)."""
    canvas = Canvas(str(path), **options)
    for page in pages:
        for x, y, size, text in page:
            canvas.setFont("Helvetica", size)
            canvas.drawString(x, y, text)
        canvas.showPage()
    canvas.save()
    return path


def column(x, y, *lines):
    return [(x, y - 14 * row, 11, line) for row, line in enumerate(lines)]


def words(reading):
    return " ".join(line for passage in reading.passages for line in passage.lines)


def test_a_printed_article_is_read_in_order_and_without_its_furniture(tmp_path):
    first = [
        (60, 800, 11, "Marsh Letters 7"),
        (220, 760, 18, "The Late Ferry"),
        *column(60, 730, "The ferry left at dusk with a well-", "known pilot and all of the regi-"),
        *column(310, 730, "ment aboard, in the spring of 1915", "and we stood at the rail to see the"),
        (476.5, 734, 7, "2"),
        (60, 90, 8, "2 Parish records, volume four, and the"),
        (60, 80, 8, "pilot's own book."),
        (290, 40, 11, "- 7 -"),
    ]
    second = [
        (60, 800, 11, "Marsh Letters 8"),
        *column(60, 730, "lamps of the town go out at last."),
        (290, 40, 11, "- 8 -"),
    ]
    text = load(printed(tmp_path / "a.pdf", [first, second]))
    assert (text.reading.title, text.reading.kind) == ("The Late Ferry", "prose")
    assert words(text.reading) == (
        "The ferry left at dusk with a well-known pilot and all of the regiment aboard, in the spring of 1915"
        " and we stood at the rail to see the lamps of the town go out at last."
    )
    assert {each.why for each in text.left_out} == {"a running head", "a footnote"}
    assert "Marsh" not in extract(tmp_path / "a.pdf", "2").text


def test_a_page_that_unpacks_past_the_limit_is_refused(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    canvas.addLiteral(" " * 5_100_000)
    canvas.save()
    with pytest.raises(FileError, match="unpacked, it is larger than the limit"):
        read_file(tmp_path / "a.pdf")


def test_a_copy_protected_pdf_opens_and_one_with_a_password_says_so(tmp_path, shared):
    assert words(read_file(shared / "inputs" / "pdfs" / "copy-protected.pdf")) == "Some words to read."  # AES
    page = [column(60, 700, "Some words.")]
    no_copying = StandardEncryption("", "owner", canCopy=0)
    assert words(read_file(printed(tmp_path / "a.pdf", page, encrypt=no_copying))) == "Some words."
    with pytest.raises(FileError, match="needs a password"):
        read_file(printed(tmp_path / "b.pdf", page, encrypt="word"))
