"""``lint-imports`` orders the packages. Within a package, too, imports run one way."""

from graphlib import CycleError, TopologicalSorter

import grimp


def circle(package):
    """Lazy imports, and those made only for types, count as well."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_there_is_no_import_circle():
    assert circle("cardwidget") == []


def test_a_circle_is_found_though_it_is_lazy_or_only_for_types(tmp_path, monkeypatch):
    package = tmp_path / "farm"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "hen.py").write_text("def lay():\n    from farm import egg\n")
    (package / "egg.py").write_text("if TYPE_CHECKING:\n    from farm.hen import lay\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle("farm")) == {"farm.egg", "farm.hen"}
