"""An entry of the event log, in both languages."""

from typing import Any

from cardwidget import klondike, pexeso
from cardwidget.core.errors import excerpt
from cardwidget.klondike.moves import DRAW
from cardwidget.klondike.narration import move_name
from cardwidget.locales import LANGUAGES, Phrase
from cardwidget.machines import Firing, Machine
from cardwidget.widgets.live import Json


def describe_firing(number: int, firing: Firing[Any], machine: Machine, before: int | None) -> Json:
    """``before`` is the number of the Pexeso state that the event met, for the unrolled view."""
    tried = [
        index
        for index, row in enumerate(machine.rows)
        if (row.source, row.event) == (firing.source, firing.event)
    ]
    event, source, target = (
        Phrase("ui_machine.caption", **captions(machine, name))
        for name in (firing.event, firing.source, firing.state)
    )
    outcome = "ran" if firing.accepted else "refused" if tried else "no_row"
    values = {"source": source, "target": target, "row": firing.row, "guards": [*firing.refused_by]}
    return {
        "number": number,
        "event": Phrase("ui_machine.event", event=event, detail=_detail(firing)).translations(),
        "outcome": Phrase(f"ui_machine.{outcome}", **values).translations(),
        "accepted": firing.accepted,
        "rows": [firing.row] if firing.accepted else tried,
        "source": before,
    }


def captions(machine: Machine, name: str) -> dict[str, str]:
    return {language: machine._caption(name, language) for language in LANGUAGES}


def _detail(firing: Firing[Any]) -> Phrase | str:
    """The event's arguments, apart from those that would give the cards away."""
    secret = isinstance(firing.data, pexeso.Position) and firing.event == "start"
    if isinstance(firing.data, klondike.Position) and firing.arguments == (DRAW,):
        return Phrase("ui_machine.detail", detail=move_name(DRAW))
    if secret or any(isinstance(one, klondike.Position) for one in firing.arguments):
        return ""
    return excerpt("".join(f" {argument}" for argument in firing.arguments), 24)
