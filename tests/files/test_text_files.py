import codecs

import pytest

from companion.errors import FileError
from companion.files.durations import parse_duration
from companion.files.text import MAX_TEXT_BYTES, read_text, tidy, write_atomically
from companion.readings.parse import load

TEXT = "“Café” – it’s late\nsecond line\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_end_gives_the_same_text(tmp_path, encoding, line_end):
    path = tmp_path / "text.txt"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_text(path) == TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"ab" * 50, "not a text file"),
        (codecs.BOM_UTF16_LE + b"a", "known encoding"),
        (b"a" * (MAX_TEXT_BYTES + 1), "limit of 1,000,000 bytes"),
        (bytes(600), "not a text file"),
        (b"a line of text\n" * 100 + bytes(3), "not a text file"),
    ],
    ids=["picture", "cut short", "huge", "zeros", "ending in zeros"],
)
def test_what_is_not_text_is_refused_with_the_cause(tmp_path, data, cause):
    path = tmp_path / "text.txt"
    path.write_bytes(data)
    with pytest.raises(FileError, match=cause):
        read_text(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["", "é", "name: Zoë\n", "Ça va\n", "Señor Müller’s £5\n", "wait…\n…\n", "½ a league\n", "20°"]
)
def test_a_few_words_are_not_taken_for_another_script(tmp_path, text, encoding):
    path = tmp_path / "text.txt"
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_file_at_the_limit_is_read_to_its_last_letter(tmp_path, encoding):
    path = tmp_path / "text.txt"
    path.write_bytes("Zoë".encode(encoding).rjust(MAX_TEXT_BYTES, b"a"))
    assert read_text(path).endswith("aZoë")


def test_pasted_text_can_be_read_back_whatever_it_held(tmp_path):
    write_atomically(tmp_path / "pasted.txt", tidy("\x01Hush\x1f\0\n"))
    assert read_text(tmp_path / "pasted.txt") == "Hush\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_poem_saved_from_a_terminal_is_read_without_its_colours(tmp_path, encoding):
    (tmp_path / "poem.txt").write_bytes("\x1b[1mHush\x1b[0m, Zoë.\a\n\x1a".encode(encoding))
    assert [passage.lines for passage in load(tmp_path / "poem.txt").reading.passages] == [("Hush, Zoë.",)]


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(FileError, match="cannot be written"):
        write_atomically(tmp_path / "taken", "words")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize(
    ("written", "seconds"),
    [("90s", 90), ("1:30", 90), ("0:30", 30), ("2,5 minutes", 150), ("1h 30m", 5400), ("1:00:00", 3600)],
)
def test_lengths_of_time(written, seconds):
    assert parse_duration(written) == seconds


@pytest.mark.parametrize("written", ["10", "", "-5s", "1:75", "25h", "soon"])
def test_an_unclear_length_is_refused(written):
    with pytest.raises(ValueError, match=r"length of time|limit"):
        parse_duration(written)


@pytest.mark.parametrize(
    ("label", "encoding", "words"),
    [
        ("ISO-8859-1", "cp1252", "“Café” – it’s late"),
        ("iso-8859-1", "utf-8", "“Café”"),
        ("utf-8", "cp1252", "“Café”"),
        ("iso-8859-2", "iso-8859-2", "Łódź"),
        ("no-such-thing", "cp1252", "Zoë"),
    ],
)
def test_a_web_page_is_read_as_a_browser_shows_it(tmp_path, label, encoding, words):
    (tmp_path / "a.html").write_bytes(f'<meta charset="{label}"><p>{words}</p>'.encode(encoding))
    assert load(tmp_path / "a.html").reading.passages[0].lines == (words,)
