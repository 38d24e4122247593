import ast
import re
from pathlib import Path

import ipywidgets
import nbformat
import pytest
from nbclient import NotebookClient

from cardwidget import (
    cards,
    coach,
    conformance,
    envs,
    experiments,
    klondike,
    machines,
    patience,
    pexeso,
    search,
)

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def examples(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def run_and_check(statement, lines, namespace):
    """An expression must display, and have the value that a comment beside it may promise."""
    if not isinstance(statement, ast.Expr):
        exec(compile(ast.Module([statement], []), "example", "exec"), namespace)
        return
    value = eval(compile(ast.Expression(statement.value), "example", "eval"), namespace)
    repr(value)
    if hasattr(value, "_repr_svg_"):
        assert value._repr_svg_().startswith("<svg")
    try:
        promised = ast.literal_eval(lines[statement.end_lineno - 1].partition("  # ")[2])
    except (ValueError, SyntaxError):
        return
    assert value == promised, lines[statement.lineno - 1]


def name(path):
    return path.name


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=name)
@pytest.mark.slow
def test_a_pages_examples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "example"}
    for example in examples(page):
        for statement in ast.parse(example).body:
            run_and_check(statement, example.splitlines(), namespace)
    ipywidgets.Widget.close_all()


def test_an_example_that_promises_the_wrong_value_fails():
    for example, error in [("1 + 1  # 3", AssertionError), ("missing", NameError)]:
        with pytest.raises(error):
            run_and_check(ast.parse(example).body[0], [example], {})


@pytest.mark.parametrize("page", PAGES + NOTEBOOKS, ids=name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([\w%./, -]+\.\w+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link.replace("%20", " ")).exists()] == []


@pytest.mark.parametrize("page", PAGES + NOTEBOOKS, ids=name)
def test_links_lead_to_a_heading(page):
    for path, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text(encoding="utf-8")):
        text = (page.parent / path if path else page).read_text(encoding="utf-8")
        headings = [re.sub(r"[^\w -]", "", one) for one in re.findall(r"(?m)^#+ (.*)", text)]
        assert anchor in [heading.lower().replace(" ", "-") for heading in headings], path


def test_the_reference_names_everything_public():
    text = " ".join(page.read_text(encoding="utf-8") for page in PAGES)
    packages = [cards, coach, conformance, experiments, klondike, machines, pexeso, search]
    packages += [envs, patience]
    public = [name for package in packages for name in package.__all__]
    assert [name for name in public if not re.search(rf"`[\w.]*\b{name}\b", text)] == []


def with_its_length(notebook):
    """These play or solve hundreds of deals, or are made from a notebook with solutions."""
    is_long = notebook.name.split()[0] in ("5", "6", "8", "9", "10", "11")
    is_made = notebook.with_stem(f"{notebook.stem}, solutions").exists()
    return pytest.param(notebook, marks=[pytest.mark.release] * (is_long or is_made))


@pytest.mark.parametrize("path", [*map(with_its_length, NOTEBOOKS)], ids=name)
@pytest.mark.slow
def test_a_notebook_finishes_under_run_all(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    resources = {"metadata": {"path": str(tmp_path)}}
    how = {"store_widget_state": False, "shutdown_kernel": "immediate"}
    NotebookClient(notebook, timeout=600, resources=resources, **how).execute()
    assert any(cell.get("outputs") for cell in notebook.cells)
