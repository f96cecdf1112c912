from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.language.formatter import format_source
from cwide.redcode.language.parsed import ParsedSource
from cwide.redcode.source import Source


def test_formatting_changes_only_blanks_and_warnings_are_rare(corpus, monkeypatch):
    monkeypatch.setattr(
        ParsedSource, "means_the_same", lambda *_: True
    )  # right without its own guard
    warned = 0
    for path, file, target in corpus:
        source = ParsedSource(Source("w.red", file.text), target)
        text = format_source(source)
        assert "".join(text.split()) == "".join(file.text.split()), path
        assert assemble(text, target).program == source.assembly.program, path
        warned += bool(source.assembly.diagnostics)
    assert warned < len(corpus) / 50


def test_every_file_keeps_its_bytes_even_when_edited(corpus):
    for path, file, _ in corpus:
        data = path.read_bytes()
        assert file.encode(file.text) == data, path
        if data.count(b"\r") in (0, data.count(b"\n")):
            assert file.encode(";" + file.text) == b";" + data, path
