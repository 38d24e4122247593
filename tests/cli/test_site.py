"""What the command refuses. tests/browser/test_site.py builds a site and plays on it."""

import json

import pytest

from cardwidget.cli import main, site


@pytest.fixture
def quick_build(monkeypatch):
    def copy_files(source, built):
        built.mkdir()
        (source / "files").rename(built / "files")

    monkeypatch.setattr(site, "_build", copy_files)


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "thesis.txt").write_text("mine")
    assert main(["site", str(tmp_path)]) == 2
    assert "has other files in it" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_second_build_replaces_the_first_and_keeps_what_was_added(tmp_path, quick_build):
    folder = tmp_path / "site"
    (folder / ".git").mkdir(parents=True)
    assert main(["site", str(folder)]) == 0
    assert any("solutions" in path.name for path in (folder / "files").iterdir())
    (folder / "CNAME").write_text("class.example")
    (mine := folder / "files" / "mine.csv").write_text("a,b")
    assert main(["site", str(folder), "--notebooks", str(mine)]) == 2
    assert main(["site", str(folder), "--student"]) == 0
    assert not any("solutions" in path.name for path in (folder / "files").iterdir())
    assert (folder / "CNAME").exists()
    assert mine.exists()
    assert (folder / ".git").exists()


def test_a_teachers_folder_comes_along_without_its_hidden_files(tmp_path, quick_build):
    notebook = {"cells": [{"id": "a"}], "metadata": {}, "nbformat": 4, "nbformat_minor": 2}
    own = {"Úkol.ipynb": json.dumps(notebook), "helpers/__init__.py": "", ".env": "secret"}
    for name, text in own.items():
        (path := tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8-sig")
    assert main(["site", str(tmp_path / "site"), "--notebooks", str(tmp_path / "mine")]) == 0
    files = tmp_path / "site" / "files"
    assert [(files / name).exists() for name in own] == [True, True, False]
    assert json.loads((files / "Úkol.ipynb").read_text())["metadata"]["kernelspec"]


@pytest.mark.parametrize(
    ("option", "name", "text", "cause"),
    [
        ("--notebooks", "absent.ipynb", None, "there is no"),
        ("--notebooks", "cut.ipynb", '{"cells": [', "cut.ipynb cannot be read: Expecting value"),
        ("--notebooks", "list.ipynb", "[]", "not a notebook"),
        ("--pyodide", "absent", None, "there is no"),
        ("--pyodide", "notes.txt", "", "neither a folder nor an archive"),
    ],
)
def test_a_wrong_path_is_named_and_nothing_is_written(tmp_path, capsys, option, name, text, cause):
    if text is not None:
        (tmp_path / name).write_text(text)
    assert main(["site", str(tmp_path / "site"), option, str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
