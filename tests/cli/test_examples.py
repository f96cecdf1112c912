def test_the_copies_are_where_the_manual_looks_for_them(cwide, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cwide("examples").status == 0
    assert "Stone" in cwide("fight", "warriors/94nop/stone/stone.red", "warriors/imp.red").stdout


def test_nothing_is_overwritten(cwide, tmp_path):
    (tmp_path / "imp.red").write_text("mine")
    ran = cwide("examples", tmp_path)
    assert (ran.status, (tmp_path / "imp.red").read_text()) == (1, "mine")
    assert f"{tmp_path} already exists" in ran.stderr


def test_a_folder_that_cannot_be_made_is_named(cwide, tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "warriors"
    ran = cwide("examples", folder)
    assert ran.status == 1
    assert f"cannot write {folder}" in ran.stderr
