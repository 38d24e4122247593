"""The public names and signatures: as they are today, and as they were released.

After adding a name, run ``python -m tests.test_api > tests/data/api.txt``.
"""

import inspect
import pkgutil
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import anywidget
import pytest
import traitlets

import cardwidget
from cardwidget import klondike, machines, pexeso
from tests.reference import DATA

# Whatever a class only inherits from these is not ours to promise.
FOREIGN = {*dir(anywidget.AnyWidget), *dir(tuple), *dir(ValueError)} - {"close"}

# In no __all__, but a notebook shows their source.
IN_NOTEBOOKS = [
    "cardwidget.klondike.solver.kernel.board.safe_cards",
    "cardwidget.klondike.solver.kernel.board.uncovered",
]

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def signature(function, released=None):
    """Set against a released line, it leaves out the optional keywords that are new since."""

    def is_new(parameter):
        optional = parameter.kind == parameter.KEYWORD_ONLY and parameter.default is not whole.empty
        return released and optional and f" {parameter.name}=" not in released

    whole = inspect.signature(function)
    bare = [p.replace(annotation=whole.empty) for p in whole.parameters.values() if not is_new(p)]
    return str(whole.replace(parameters=bare, return_annotation=whole.empty))


def line(path, thing, released=None):
    if isinstance(thing, traitlets.TraitType):
        return f"{path} ({'read-only ' * thing.read_only}trait)"
    if inspect.isclass(thing):
        built_by_users = issubclass(thing, anywidget.AnyWidget | machines.Machine)
        return path + (signature(thing.__init__, released) if built_by_users else "")
    return path + (signature(thing, released) if callable(thing) else "")


def members(kind):
    names = {*dir(kind), *getattr(kind, "__dataclass_fields__", ())} - FOREIGN
    return sorted(name for name in names if not name.startswith("_"))


def describe(path, thing, met):
    """A class that has several paths has its members listed under the first."""
    if inspect.ismodule(thing):
        for name in thing.__all__:
            yield from describe(f"{path}.{name}", getattr(thing, name), met)
        return
    yield line(path, thing)
    if inspect.isclass(thing) and thing not in met:
        met.add(thing)
        for name in members(thing):
            yield from describe(f"{path}.{name}", getattr(thing, name, None), met)


def modules_with_exports():
    source = Path(cardwidget.__file__).parent
    return sorted(
        ".".join(file.relative_to(source.parent).with_suffix("").parts).removesuffix(".__init__")
        for file in source.rglob("*.py")
        if re.search(r"^__all__\b", file.read_text(encoding="utf-8"), re.MULTILINE)
    )


def returned_values():
    """The attributes of each kind of result, some of which only an instance has."""
    here = {"executor": ThreadPoolExecutor(1), "progress": False}
    opening = klondike.deal(2)
    played = klondike.simulate(klondike.policies.greedy, [1, 2], **here)
    standings = pexeso.tournament(["easy", "hard"], games=2, pairs=2, **here)
    comparison = klondike.compare(played, played)
    values = {
        "Column": opening.columns[0],
        "SeenColumn": opening.observation().columns[0],
        "Option": klondike.analyse(opening, seconds=None).options[0],
        "Node": klondike.trace(opening, seconds=None).nodes[0],
        "Machine": pexeso.MACHINE,
        "Graph": machines.explore(pexeso.deal(2, 2)),
        "Simulation": played,
        "Comparison": comparison,
        "Pair": comparison.pairs[0],
        "Winnability": klondike.winnability([2], **here),
        "Tournament": standings,
        "Standing": standings.standings["easy"],
    }
    return {
        kind: sorted(name for name in set(dir(value)) - {"count", "index"} if name[0] != "_")
        for kind, value in values.items()
    }


def public_api():
    met, paths = set(), modules_with_exports() + IN_NOTEBOOKS
    lines = [text for path in paths for text in describe(path, pkgutil.resolve_name(path), met)]
    lines += [f"{kind}: {' '.join(names)}" for kind, names in returned_values().items()]
    return list(dict.fromkeys(lines))


def still_holds(released, attributes):
    path, rest = re.fullmatch(r"([\w.]+)(.*)", released).groups()
    if rest.startswith(":"):
        return set(rest[1:].split()) <= set(attributes[path])
    owner_path, _, name = path.rpartition(".")
    try:
        owner = pkgutil.resolve_name(owner_path)
    except (ImportError, AttributeError):
        return False
    if not hasattr(owner, name):
        return name in getattr(owner, "__dataclass_fields__", ())
    today = line(path, getattr(owner, name), released)
    return not rest or today in (released, released.replace("read-only ", ""))


def pinned(name):
    return (DATA / name).read_text(encoding="utf-8").splitlines()


@pytest.mark.slow
def test_the_public_api_is_the_pinned_one():
    assert public_api() == pinned("api.txt")


@pytest.mark.slow
def test_nothing_that_was_released_is_lost():
    attributes = returned_values()
    assert [text for text in pinned("released/api.txt") if not still_holds(text, attributes)] == []


@pytest.mark.parametrize(
    ("released", "holds"),
    [
        ("cardwidget.pexeso.deal(players=2, pairs=32, seed=None, *, first=0)", True),
        ("cardwidget.pexeso.deal(players=2, pairs=32, *, first=0, machine=None)", False),
        ("cardwidget.pexeso.deal(players=2, pairs=32, seed=None, *, first=1)", False),
        ("cardwidget.pexeso.deal(players=2, pairs=32, seed=None, *, first=0, last=0)", False),
        ("cardwidget.pexeso.Position.colour", False),
        ("cardwidget.chess.deal", False),
        ("Graph: edges", True),
        ("Graph: edges loops", False),
    ],
)
def test_only_new_names_and_keywords_pass_for_compatible(released, holds):
    assert still_holds(released, {"Graph": ["edges", "positions"]}) == holds


def test_the_engines_load_neither_jupyter_nor_the_solver():
    code = """
import sys
from cardwidget import klondike, pexeso
klondike.deal(1).play("draw"), pexeso.deal().play(0)
print(*{"anywidget", "traitlets", "wasmtime", "numpy"} & set(sys.modules))
from cardwidget import KlondikeWidget
KlondikeWidget().play("draw")
print(*{"wasmtime"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == []


if __name__ == "__main__":
    print(*public_api(), sep="\n")
