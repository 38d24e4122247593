"""The public names and signatures. ``python -m tests.test_api`` prints them as they now are."""

import inspect
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import anywidget
import traitlets

import cardwidget
from cardwidget import klondike, machines, pexeso
from tests.reference import DATA

# Whatever a class only inherits from these is not ours to promise.
FOREIGN = {*dir(anywidget.AnyWidget), *dir(tuple), *dir(ValueError)} - {"close"}


def signature(function):
    whole = inspect.signature(function)
    bare = [parameter.replace(annotation=whole.empty) for parameter in whole.parameters.values()]
    return str(whole.replace(parameters=bare, return_annotation=whole.empty))


def describe(path, thing):
    if inspect.ismodule(thing):
        for name in thing.__all__:
            yield from describe(f"{path}.{name}", getattr(thing, name))
    elif inspect.isclass(thing):
        built_by_users = issubclass(thing, anywidget.AnyWidget | cardwidget.machines.Machine)
        yield path + (signature(thing.__init__) if built_by_users else "")
        members = {*dir(thing), *getattr(thing, "__dataclass_fields__", ())} - FOREIGN
        for name in sorted(name for name in members if not name.startswith("_")):
            yield from describe(f"{path}.{name}", getattr(thing, name, None))
    elif isinstance(thing, traitlets.TraitType):
        yield f"{path} ({'read-only ' * thing.read_only}trait)"
    else:
        yield path + (signature(thing) if callable(thing) else "")


def returned_values():
    """One of each kind of result, with the attributes that only an instance has."""
    here = {"executor": ThreadPoolExecutor(1), "progress": False}
    opening = klondike.deal(2)
    played = klondike.simulate(klondike.policies.greedy, [1, 2], **here)
    standings = pexeso.tournament(["easy", "hard"], games=2, pairs=2, **here)
    analysis = klondike.analyse(opening, seconds=None)
    return [
        *(opening.columns[0], opening.observation().columns[0], analysis.options[0]),
        *(
            klondike.trace(opening, seconds=None).nodes[0],
            pexeso.MACHINE,
            machines.explore(pexeso.deal(2, 2)),
        ),
        *(played, comparison := klondike.compare(played, played), comparison.pairs[0]),
        *(klondike.winnability([2], **here), standings, standings.standings["easy"]),
    ]


def public_api():
    lines = list(describe("cardwidget", cardwidget))
    for value in returned_values():
        names = sorted(name for name in set(dir(value)) - {"count", "index"} if name[0] != "_")
        lines.append(f"{type(value).__name__}: {' '.join(names)}")
    return lines


def test_the_public_api_is_the_pinned_one():
    assert public_api() == (DATA / "api.txt").read_text(encoding="utf-8").splitlines()


def test_the_engines_load_neither_jupyter_nor_numba():
    code = """
import sys
from cardwidget import klondike, pexeso
klondike.deal(1).play("draw"), pexeso.deal().play(0)
print(*{"anywidget", "traitlets", "numba", "numpy"} & set(sys.modules))
from cardwidget import KlondikeWidget
KlondikeWidget().play("draw")
print(*{"numba"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == []


if __name__ == "__main__":
    print(*public_api(), sep="\n")
