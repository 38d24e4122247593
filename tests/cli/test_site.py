"""What the command publishes and refuses. tests/browser/test_site.py plays on a built site."""

import bz2
import gzip
import html
import io
import json
import mimetypes
import re
import sqlite3
import tarfile
import threading
import urllib.request
import zipfile
from importlib import metadata

import openpyxl
import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION

from cardwidget.cli import main, notebooks, serve, site, site_python
from cardwidget.cli.site_answers import own_answers
from cardwidget.cli.site_secrets import reason_to_hold_back

LESSON, SOLUTIONS = (
    next(path for path in notebooks.originals() if path.stem == name).read_bytes()
    for name in ("4 State machines", "4 State machines, solutions")
)


@pytest.fixture
def quick_build(monkeypatch):
    def copy_files(source, built):
        built.mkdir()
        (source / "files").rename(built / "files")

    monkeypatch.setattr(site, "_build", copy_files)
    monkeypatch.setattr(site, "_APPS", ())
    alone = {"cardwidget": metadata.distribution("cardwidget")}
    monkeypatch.setattr(site_python, "_needed", lambda *_: alone)


def write(folder, contents):
    for name, content in contents.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return str(folder)


def published(folder):
    files = folder / "files"
    return {path.relative_to(files).as_posix() for path in files.rglob("*") if path.is_file()}


def zipped(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def tarred(contents):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w") as archive:
        for name, content in contents.items():
            (member := tarfile.TarInfo(name)).size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return file.getvalue()


def database(table):
    (connection := sqlite3.connect(":memory:")).execute(f"CREATE TABLE {table} (id TEXT)")
    content = connection.serialize()
    connection.close()
    return content


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def assignment(**notes):
    cell = {"cell_type": "code", "source": "x = 1", "metadata": {"nbgrader": notes}}
    return json.dumps({"cells": [cell]}).encode()


def bare_solutions():
    """Our solutions as a script, with every marker taken out."""
    source = "\n".join("".join(cell["source"]) for cell in json.loads(SOLUTIONS)["cells"])
    return re.sub("### (BEGIN|END).*", "", source)


SECRETS = {
    "our solutions": SOLUTIONS,
    "our solutions with no markers": bare_solutions().encode(),
    "an answer of the second class": b'State("at the table", "bidding", '
    b'State("in a trick", "leading", "following"), "scores")',
    "one of our answers": b"machine_a = machine_a.replace( 4, guard = face_up )",
    "an export": re.sub(
        r"&#x27;|&quot;|\b[a-z_]{4,}\b", r"<b>\g<0></b>", html.escape(bare_solutions())
    ).encode(),
    "a script in UTF-16": "### BEGIN HIDDEN TESTS".encode("utf-16"),
    "a source with no markers": assignment(solution=True, grade_id="a"),
    "a source with only tests": assignment(grade=True, grade_id="a", points=1),
    "a source cut short": assignment(solution=True, grade_id="a")[:-3],
    "a solved copy": LESSON.replace(b"# Your answer goes here.", b"pass"),
    "a gradebook": database("solution_cells"),
    "exported marks": b"assignment,duedate,timestamp,student_id,last_name,first_name",
    "marks by hand": b"Name,Mark\nAlice,B+\nBob,\nCecil,A\n",
    "marks from Excel": "7.B\nJméno;Písemka 1;Úkol\nAleš;1-;8,5\nŠárka;2;".encode("cp1250"),
    "marks in a workbook": workbook(["No.", "Student", "May"], [1, "Alice", 17], [2, "Bob", 9]),
    "feedback": b"<style>div.nbgrader_cell { margin: 0 }</style>",
    "a zip in a tar.gz": gzip.compress(tarred({"a.zip": zipped("b.ipynb", SOLUTIONS)})),
    "a bz2": bz2.compress(SOLUTIONS),
    "a Word file": zipped("word/document.xml", "<t>### BEGIN </t><t>SOLUTION</t>"),
    "a damaged zip": zipped("a", "b")[:-9],
    "a PDF": b"%PDF-1.7",
}
HARMLESS = {
    "the students' copy": LESSON,
    "the same in a zip": zipped("a.ipynb", LESSON),
    "a database of data": database("cities"),
    "prose": "Begin solutions of the equation with x. Řešení; pip install nbgrader".encode(),
    "a word list": "mark;známka\nstudent;žák\none;1\nbody;tělo".encode(),
    "a numbered word list": workbook(
        ["No.", "Test", "Czech"], [1, "owl", "sova"], [2, "ox", "vůl"]
    ),
    "sums": b"question,answer\n2+2,4\n3+3,6",
    "a table of data": b"name,legs\nspider,8\nowl,2",
    "nothing": b"",
}


@pytest.mark.parametrize("name", SECRETS | HARMLESS)
def test_a_file_is_judged_by_its_content(name):
    assert (reason_to_hold_back((SECRETS | HARMLESS)[name]) is not None) == (name in SECRETS)


def test_the_teachers_own_copy_gives_nothing_away_and_all_is_listed(tmp_path, capsys, quick_build):
    secrets = {"gradebook.db": SECRETS["a gradebook"], "source/a/week 1.ipynb": SOLUTIONS}
    mine = write(tmp_path / "mine", secrets | {"solutions of salt.csv": b"a,b", "a.pdf": b"%PDF"})
    assert main(["--copy-only", "--folder", mine]) == 0
    command = ["site", str(folder := tmp_path / "site"), "--notebooks", mine]
    assert main([*command, "--teacher"]) == 0
    everything = published(folder)
    capsys.readouterr()
    held = {
        *secrets,
        "4 State machines, solutions.ipynb",
        "4b Statecharts, solutions.ipynb",
        "a.pdf",
    }
    for option in ([], ["--student"]):
        assert main(command + option) == 0
        assert everything - published(folder) == held
        shown, hidden = capsys.readouterr().out.split("Held back:")
        assert all(name in (hidden if name in held else shown) for name in everything)
    assert main([*command, "--allow", f"{mine}/a.pdf"]) == 0
    assert everything - published(folder) == held - {"a.pdf"}
    (wheel,) = folder.glob("wheels/**/cardwidget*.whl")
    assert not any(name.endswith(".ipynb") for name in zipfile.ZipFile(wheel).namelist())


def notebook(*sources, tags=()):
    """A source that begins with "!" is Markdown."""
    kinds = ["markdown" if source[:1] == "!" else "code" for source in sources]
    cells = [
        {"cell_type": kind, "source": source.lstrip("!"), "metadata": {"tags": [*tags]}}
        for kind, source in zip(kinds, sources, strict=True)
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}).encode()


DOUBLE = "def double(x):\n    return 2 * x"
SHOW = "def show(x):\n    print(x)"
TASK = "!## Exercise 1\nWrite a function that doubles."


@pytest.mark.parametrize(
    ("exercise", "other", "is_answer"),
    [
        (["def double(x):\n    ..."], [DOUBLE], True),
        (["def double(x):\n    pass"], ["!Other words", DOUBLE], True),
        (["def double(x):\n    return ...  # doplňte"], [DOUBLE], True),
        (["def double(x):\n    # TODO"], [f"{DOUBLE}\ndef later():\n    pass"], True),
        (["!Double it.", "# Your code here"], ["!Double it.", DOUBLE], True),
        (["!Double it.", ""], ["!Double it.", DOUBLE], True),
        (["!Count them.", "n = ..."], ["!Count them.", "n = 52"], True),
        ([], ["!## Řešení", DOUBLE], True),
        ([], ["!# Homework 2: solutions", DOUBLE], True),
        ([], [f"# Solution\n{DOUBLE}"], True),
        (["a = {\n1: 2,  # two\n# TODO\n}"], ["a = {\n1: 2,\n2: 4,\n}"], True),
        ([], ["!# Homework 1", "!Write a function that doubles.", DOUBLE], True),
        ([], ["!**Úkol 2.** Napište `double`.", "import math", f"%time\n{DOUBLE}"], True),
        ([], [TASK, "def double(x):\n    'Twice x.'\n    return 0"], False),
        ([], [TASK, DOUBLE, "double(3)", ""], True),
        ([], [TASK, "!Hint: write `2 * x`.", DOUBLE], True),
        ([], [TASK, "def double(x):\n    assert x >= 0\n    return 2 * x"], True),
        ([], ["!## Exercise\nWrite a function that takes `x` and doubles it.", DOUBLE], True),
        ([], ["!## Exercise\nWrite a short\nfunction that doubles.", DOUBLE], True),
        ([], ["!## 1. Exercise\nNow define a function that doubles:", DOUBLE], True),
        ([], ["!1. úloha\n\nDefinujte funkci, která zdvojí `x`.", DOUBLE], True),
        ([], ["!## Příklad\nDefinujte funkci, která zdvojí číslo.", DOUBLE], True),
        ([], ["!# Homework", "!## Part A\nDefine a function that doubles.", DOUBLE], True),
        ([], ["!## Question 1\nWrite a function that doubles.", DOUBLE], True),
        ([], ["!## Exercise\nWrite `half`. Write `double`.", DOUBLE], True),
        ([], ["!## Task\nWrite `half` and `double(x)`.", f"def half(x): ...\n{DOUBLE}"], True),
        ([], ["!## Task\nWrite a function that works like this:", "double(2)", DOUBLE], True),
        ([], [f"{TASK} Use the helper below.", SHOW, DOUBLE], True),
        ([], [f"{TASK} Use the helper below.", SHOW, ""], False),
        ([], [TASK, SHOW, "# Your code here"], False),
        ([], [TASK, "def double(x):\n    return x  # change this"], False),
        ([], ["!## Task\nWrite `double`.", "def double(x):\n    y = abs(x)\n    # TODO"], False),
        ([], ["!Problems are common.", "!Define a function that doubles.", DOUBLE], False),
        ([], [TASK, "", "!## Lecture\nWe define a function that doubles.", DOUBLE], False),
        ([], ["!## Příklad\nDefinujte funkci takto:", DOUBLE], False),
        ([], [TASK, "def check():\n    assert double(1) == 2"], False),
        ([], [TASK, "!## The next topic", DOUBLE], False),
        ([], ["!## Exercise\nWrite `triple`, like `double` below.", DOUBLE], False),
        ([], ["!## Exercise\nFind the bug in this function.", DOUBLE], False),
        ([], ["!## Functions\nWrite a function like this:", DOUBLE], False),
        (["def double(x):\n    ..."], ["def double(x):\n    pass"], False),
        (["def double(x):\n    ..."], ["def half(x):\n    return x / 2"], False),
        (["import math", ""], ["import math", "math.pi"], False),
        (["!Count them.", "n = ..."], ["!Another lesson.", "n = 52"], False),
        (["def column(a):\n    return a[..., 0]"], ["def column(a):\n    return a[:, 0]"], False),
        ([], ["!## Solution", "# Your code here"], False),
        ([], ["!## The number of solutions", DOUBLE], False),
    ],
)
def test_unmarked_answers_fill_a_gap_or_call_themselves_so(tmp_path, exercise, other, is_answer):
    write(tmp_path, {"a.ipynb": notebook(*exercise), "b.ipynb": notebook(*other)})
    assert [file.name for file in own_answers(tmp_path.iterdir())] == ["b.ipynb"] * is_answer


def test_where_content_cannot_tell_the_reason_says_only_what_is_there(tmp_path):
    start = "game = KlondikeWidget()\ngame.peek = False\ngame.scoring = None\n"
    lessons = {"a": ["!One", f"{start}# TODO"], "b": ["!Two", f"{start}game"], "c": [TASK, SHOW]}
    write(tmp_path, {f"{name}.ipynb": notebook(*cells) for name, cells in lessons.items()})
    assert {file.stem: why for file, why in own_answers(tmp_path.iterdir()).items()} == {
        "b": "repeats and adds to a cell with a gap in a.ipynb",
        "c": 'says "Write a function that doubles.", and has show written below',
    }


def test_of_our_notebooks_only_the_solutions_look_like_answers():
    ours = notebooks.originals()
    assert {*own_answers(ours)} == {path for path in ours if "solutions" in path.name}


def test_each_of_our_answers_is_known_alone_and_without_its_comments():
    cells = [c for path in notebooks.originals() for c in json.loads(path.read_bytes())["cells"]]
    text = "".join("".join(cell["source"]) for cell in cells)
    answers = re.findall(r"(?s)((?:[^\n]*\n){2}) *### BEGIN SOLUTION(.*?)### END", text)
    assert len(answers) == text.count("BEGIN SOLUTION") > 10
    for before, answer in answers:
        bare = re.sub(
            "#.*", "", answer if len(re.sub(r"#.*|\W", "", answer)) > 9 else before + answer
        )
        assert reason_to_hold_back(notebook(bare)), bare


def test_our_lesson_is_held_back_with_other_answers_and_no_metadata(tmp_path, capsys, quick_build):
    sources = ["".join(cell["source"]) for cell in json.loads(LESSON)["cells"]]
    exercise = next(source for source in sources if source.startswith("predictions"))
    filled = notebook(exercise.replace("# Your answer goes here.", "'b': 1 + 1,"))
    mine = write(tmp_path / "mine", {"4 State machines.ipynb": filled})
    assert main(["site", str(tmp_path / "site"), "--notebooks", mine]) == 0
    assert f"{mine}/4 State machines.ipynb: it repeats and adds to" in capsys.readouterr().out
    assert "Exercise 2" in (tmp_path / "site/files/4 State machines.ipynb").read_text()


def test_unmarked_answers_are_held_back_and_named_until_allowed(tmp_path, capsys, quick_build):
    answers = {"key.py": DOUBLE.encode(), "week 2.ipynb": notebook("1", tags=["solution"])}
    mine = write(tmp_path / "mine", answers | {"Úkol.ipynb": notebook("def double(x):\n    ...")})
    command = ["site", str(folder := tmp_path / "site"), "--notebooks", mine]
    assert main(command) == 0
    assert "key.py: it fills in what Úkol.ipynb leaves to the student" in capsys.readouterr().out
    for_students = published(folder)
    assert main([*command, "--allow", mine]) == 0
    assert published(folder) - for_students == set(answers)


def test_two_files_of_one_name_are_refused_unless_they_are_alike(tmp_path, capsys, quick_build):
    one, same, other = (write(tmp_path / n, {"data.csv": n[:1].encode()}) for n in ("a", "a2", "b"))
    assert main(["site", str(tmp_path / "site"), "--notebooks", one, other]) == 2
    assert f"{one}/data.csv and {other}/data.csv" in capsys.readouterr().err
    assert main(["site", str(tmp_path / "site"), "--notebooks", one, same]) == 0


def test_links_are_followed_and_those_that_cannot_be_are_listed(tmp_path, capsys, quick_build):
    write(tmp_path / "elsewhere", {"cat.txt": b"", "key.py": SOLUTIONS})
    (mine := tmp_path / "mine").mkdir()
    for name, target in {"pictures": "../elsewhere", "up": "..", "broken": "nowhere"}.items():
        (mine / name).symlink_to(target)
    assert main(["site", str(tmp_path / "site"), "--notebooks", str(mine)]) == 0
    assert {name for name in published(tmp_path / "site") if "/" in name} == {"pictures/cat.txt"}
    held = capsys.readouterr().out.split("Held back:")[1]
    assert all(f"{mine / name}: it " in held for name in ("up", "broken", "pictures/key.py"))


def test_an_archive_of_pyodide_needs_no_filter_of_tarfile(tmp_path, monkeypatch, quick_build):
    # As in Python 3.11.2, which is Debian 12's.
    monkeypatch.setattr(tarfile.TarFile, "extractall", lambda self, path: None)
    packages = {name: {"file_name": "all.whl"} for name in ("micropip", "ipython", "jedi")}
    lock = {"info": {"python": f"{PYODIDE_PYTHON_VERSION}.0"}, "packages": packages}
    release = {"pyodide/pyodide-lock.json": json.dumps(lock).encode(), "pyodide/all.whl": b"wheel"}
    write(tmp_path, {"good.tar": tarred(release), "bad.tar": tarred(release | {"../out": b""})})
    command = ["site", str(tmp_path / "site"), "--pyodide"]
    assert main([*command, str(tmp_path / "bad.tar")]) == 2
    assert main([*command, str(tmp_path / "good.tar")]) == 0
    assert [path.read_bytes() for path in tmp_path.rglob("all.whl")] == [b"wheel"]


def test_a_changed_package_gets_an_address_that_no_cache_has(tmp_path, monkeypatch, quick_build):
    def wheels():
        assert main(["site", str(tmp_path)]) == 0
        return set(tmp_path.rglob("*.whl"))

    first = wheels()
    monkeypatch.setattr(site_python, "_STARTUP_CODE", "pass")
    assert [wheel.name.split("-")[0] for wheel in wheels() - first] == ["cardwidget"]


def test_the_suggested_server_gives_scripts_their_type(tmp_path, capsys, monkeypatch, quick_build):
    # As on a Windows whose registry calls them text.
    for guess in ("guess_type", "guess_file_type"):
        monkeypatch.setattr(mimetypes, guess, lambda *_: ("text/plain", None), raising=False)

    def answer_once(server):
        threading.Thread(target=server.handle_request).start()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{server.server_port}/cardwidget/site.js") as response:
            print(response.headers["Content-Type"])

    monkeypatch.setattr(serve.ThreadingHTTPServer, "serve_forever", answer_once)
    assert main(["serve", str(tmp_path)]) == 2
    assert main(["site", str(tmp_path)]) == 0
    assert f'cardwidget serve "{tmp_path}"' in capsys.readouterr().out
    assert main(["serve", str(tmp_path), "--port", "0"]) == 0
    assert capsys.readouterr().out.endswith("text/javascript\n")


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "thesis.txt").write_text("mine")
    assert main(["site", str(tmp_path)]) == 2
    assert "has other files in it" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_second_build_replaces_the_first_and_keeps_what_was_added(tmp_path, quick_build):
    folder = tmp_path / "site"
    (folder / ".git").mkdir(parents=True)
    assert main(["site", str(folder), "--teacher"]) == 0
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
