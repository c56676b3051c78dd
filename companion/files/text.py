"""Text files in any common encoding, and atomic writes."""

import os
import re
import tempfile
import unicodedata
from contextlib import suppress
from pathlib import Path

from companion.errors import FileError

MAX_TEXT_BYTES = 1_000_000
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_NAMED_ENCODING = re.compile(rb"""(?i)<(?:meta|\?xml)\b[^<>]*(?:charset|encoding)\s*=\s*["']?([\w-]+)""")
# Text from a terminal or from DOS holds these codes, which chardet would take for a sign of binary data.
_BLANK_CODES = bytes.maketrans(b"\a\b\x1a\x1b", b"    ")
_OTHER_CODES = (*range(0x07), *range(0x0E, 0x1B), *range(0x1C, 0x20))
_CONTROL_CODE = re.compile(b"[%s]" % bytes(_OTHER_CODES))
_INVISIBLE = dict.fromkeys((*_OTHER_CODES, *map(ord, "\ufeff\u200b\u2060\u00ad")))


def read_bytes(path: Path, limit: int = MAX_TEXT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise FileError(path, "there is no such file") from None
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise FileError(path, f"is larger than the limit of {limit:,} bytes")
    return data


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """The file's text, with plain line ends."""
    try:
        return tidy(decode(read_bytes(path, limit)))
    except UnicodeDecodeError as error:
        raise FileError(path, "is not text in a known encoding; save it as UTF-8") from error
    except ValueError as error:
        raise FileError(path, f"is not a text file: {error}") from error


def decode(data: bytes, *, markup: bool = False) -> str:
    """From UTF-8, UTF-16, UTF-32 or Windows-1252. Raises ValueError for anything else.

    `markup` may name another encoding, as a web page does, and may hold stray bytes.
    """
    if not _CONTROL_CODE.search(data):
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import chardet  # its tables are slow to load, and UTF-8 needs no guess

    named = _NAMED_ENCODING.search(data, 0, 4096) if markup else None
    other = chardet.registry.lookup_encoding(named[1].decode()) if named else None
    # Browsers take these two labels for Windows-1252, so pages rely on it.
    encodings = (*_ENCODINGS, other) if other and other not in ("ascii", "iso8859-1") else _ENCODINGS
    found = chardet.detect(data.translate(_BLANK_CODES), include_encodings=encodings, max_bytes=len(data) + 1)
    if markup:
        return data.decode(found["encoding"] or "cp1252", errors="replace")
    if found["encoding"] is None or "\0" in (text := data.decode(found["encoding"])):
        raise ValueError("it holds control codes or binary data")
    return text


def tidy(text: str) -> str:
    """With plain line ends and spaces, and without the characters that cannot be seen."""
    text = text.encode(errors="ignore").decode()
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    return unicodedata.normalize("NFC", text.translate(_INVISIBLE))


def write_atomically(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """Replace the file in one step. Only its owner can read it. `durable`: it outlasts a power cut."""
    temporary = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as file:
            temporary = Path(file.name)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        if temporary:
            temporary.unlink(missing_ok=True)
        raise FileError(path, f"cannot be written: {error.strerror}") from error
