"""What a site's kernel runs before its first cell, so that Run All survives a missing library."""

from typing import Any

from IPython.core.getipython import get_ipython


def _note_missing_libraries(shell: Any) -> None:
    libraries = {"matplotlib": "Matplotlib", "PIL": "Pillow", "pysol_cards": "pysol-cards"}

    def handle(shell: Any, kind: type, error: ImportError, trace: Any, **_: Any) -> None:
        if library := libraries.get((error.name or "").partition(".")[0]):
            print(f"This cell needs {library}, which this site does not have. The rest goes on.")
        else:
            shell.showtraceback((kind, error, trace))

    shell.set_custom_exc((ImportError,), handle)


if __name__ == "__main__":
    _note_missing_libraries(get_ipython())
