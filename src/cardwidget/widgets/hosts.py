"""What the notebook's host lets a kernel know. Each answer is empty where a host does not tell."""

import os
import sys

from IPython.core.getipython import get_ipython


def notebook_name() -> str:
    """Jupyter's server puts the path in the environment, and VS Code among the user's variables."""
    variables = getattr(get_ipython(), "user_ns", {})
    return str(variables.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", ""))


def running_cell() -> str:
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if hasattr(kernel, "get_parent") else {}  # type: ignore[union-attr]
    return str(request.get("metadata", {}).get("cellId", ""))


def forgets_saves() -> bool:
    """Colab gives an output's frame an address that does not last, and the saves go with it."""
    return "google.colab" in sys.modules
