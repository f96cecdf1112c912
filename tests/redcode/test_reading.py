import codecs
import random

import pytest

from cwide import assemble
from cwide.redcode.reading import NotSourceError, UnencodableError, decode_source

CLEAN = ";redcode-94\n;name Désirée\n;assert 1\nstep equ 4\nloop add #step, 3\n jmp loop\n"
MAIL = "From: a@example.org\nSubject: my warrior\n\n"
SAVED = {
    "utf-8": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16-le": codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "windows": CLEAN.encode("cp1252"),
    "dos": f"{CLEAN}; für\n".encode("cp437"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "ctrl-z": CLEAN.encode() + b"\x1a",
    "no last newline": CLEAN.rstrip().encode(),
    "trailing blanks": CLEAN.replace("\n", " \n").encode(),
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "no-break spaces": CLEAN.replace(" ", "\xa0").encode("cp1252"),
    "mail": f"{MAIL}Try this!\n{CLEAN}-- \nAnn, who says hello\n".encode(),
    "mail without a header": (MAIL + CLEAN.partition("\n")[2]).encode(),
}


@pytest.mark.parametrize("kind", SAVED)
def test_a_file_as_people_save_it_is_the_same_program(kind, cwide, tmp_path):
    clean, saved = tmp_path / "clean.red", tmp_path / "mes guerriers" / "désirée 2.TXT"
    saved.parent.mkdir()
    clean.write_bytes(CLEAN.encode())
    saved.write_bytes(SAVED[kind])
    ran = cwide("asm", saved)
    assert ran == cwide("asm", clean)
    assert assemble(decode_source(SAVED[kind]).text).name == "Désirée"
    assert (ran.status, ran.stderr) == (0, "")


@pytest.mark.parametrize("data", SAVED.values(), ids=list(SAVED))
def test_an_edit_keeps_the_encoding_and_the_line_ends(data):
    file = decode_source(data)
    assert "Désirée" in file.text
    edited = decode_source(file.encode(file.text.replace("loop", "again")))
    assert edited.encode(file.text) == data


def test_a_character_that_the_encoding_lacks_is_named():
    file = decode_source(SAVED["windows"])
    with pytest.raises(UnencodableError, match="Windows-1252 has no 'Ж'"):
        file.encode("Ж")
    assert file.as_utf8().encode("Ж") == "Ж".encode()


def test_an_empty_file_is_an_empty_text():
    assert decode_source(b"").encode("dat 0\n") == b"dat 0\n"


@pytest.mark.parametrize("count", [1, 40])
def test_no_byte_in_a_name_or_a_comment_stops_a_warrior(count):
    expected = assemble("mov 0, 1\njmp 0").instructions
    for byte in set(range(256)) - set(b"\r\n"):
        odd = bytes([byte]) * count
        data = b";name A" + odd + b"\n;assert 1\nmov 0,1 ; f" + odd + b"\njmp 0\n"
        file = decode_source(data)
        assert assemble(file.text).instructions == expected, byte
        assert file.encode(file.text) == data
        assert file.encode(file.text + "dat 0") == data + b"dat 0"


@pytest.mark.parametrize("text", [";name Dwarf™\njmp 0", "jmp \u22121", ";é", ";Ã©", "; 小\0", "€"])
def test_valid_utf8_is_read_as_utf8(text):
    file = decode_source(text.encode())
    assert (file.text, file.encoding_name) == (text, "UTF-8")


def test_a_typographic_minus_is_named(cwide, tmp_path):
    (tmp_path / "a.red").write_bytes("jmp \u22121".encode())
    assert "U+2212" in cwide("asm", tmp_path / "a.red").stderr


def test_binary_files_are_refused():
    noise = random.Random(1)
    for _ in range(20):
        with pytest.raises(NotSourceError, match="is binary"):
            decode_source(b"\x7fELF\2\1\1\0\0\0" + noise.randbytes(3000))
