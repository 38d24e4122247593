"""Where notebook hosts differ. An answer is empty where a host does not tell."""

import os
import sys
from importlib import import_module
from typing import Any

from IPython.core.getipython import get_ipython

# Pyodide drops None from a message, and has an object of its own for JSON's null.
_NULL = import_module("pyodide.ffi").jsnull if sys.platform == "emscripten" else None


def notebook_name() -> str:
    """Jupyter's server puts the path in the environment, and VS Code among the user's variables."""
    variables = getattr(get_ipython(), "user_ns", {})
    return str(variables.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", ""))


def is_notebook() -> bool:
    """Whether a page can be expected to show a widget."""
    return hasattr(get_ipython(), "kernel")


def running_cell() -> tuple[str, str]:
    """The id of the cell whose code is running, and that of this run of it."""
    request = _request()
    cell = request.get("metadata", {}).get("cellId")
    return (str(cell), request["header"]["msg_id"]) if cell else ("", "")


def asking_tab() -> str:
    """The id of the browser's tab that ran the code, or sent the message, that is being handled."""
    return str(_request().get("header", {}).get("session", ""))


def _request() -> Any:
    kernel: Any = getattr(get_ipython(), "kernel", None)
    return kernel.get_parent() if hasattr(kernel, "get_parent") else {}


def forgets_saves() -> bool:
    """Colab gives an output's frame an address that does not last, and the saves go with it."""
    return "google.colab" in sys.modules


def for_the_page(value: Any) -> Any:
    return value if _NULL is None else _swapped(value, None, _NULL)


def from_the_page(value: Any) -> Any:
    return value if _NULL is None else _swapped(value, _NULL, None)


def _swapped(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {key: _swapped(item, old, new) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_swapped(item, old, new) for item in value]
    return new if value is old else value
