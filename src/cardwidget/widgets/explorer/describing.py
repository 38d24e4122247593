"""An analysis and a search tree as the page needs them."""

from cardwidget.cards.card import Card
from cardwidget.klondike import RULES, Analysis, Position, SearchTree
from cardwidget.klondike.narration import move_name
from cardwidget.locales import Phrase
from cardwidget.widgets.klondike.table import table_words
from cardwidget.widgets.live import Json


def explorer_words() -> Json:
    labels = table_words("ui_explorer")
    for language, own in labels.items():
        for rule in RULES:
            own[rule] = Phrase(f"solver.rule.{rule}.name").text(language)
            own[f"{rule} about"] = Phrase(f"solver.rule.{rule}.about").text(language)
    return labels


def describe_options(position: Position, analysis: Analysis | None) -> list[Json]:
    known = {option.move: option for option in analysis.options} if analysis else {}
    return [
        {
            "name": Phrase("ui_explorer.option", move=move_name(move)).translations(),
            "verdict": "unknown",
            "estimate": None,
        }
        | (known[move]._asdict() if move in known else {})
        | {"move": str(move)}
        for move in position.legal_moves()
    ]


def describe_proof(position: Position, cards: tuple[Card, ...]) -> dict[str, str]:
    """The cards that a cause names, by what the page calls them: face-down ones by their place."""
    places = {card: f"stock/{index}" for index, card in enumerate(position.stock)}
    for number, column in enumerate(position.columns, 1):
        places |= {card: f"column-{number}/{index}" for index, card in enumerate(column.face_down)}
    return {places.get(card, str(card)): str(card) for card in cards}


def describe_tree(tree: SearchTree, serial: int) -> Json:
    """Each node is its parent, its card and one of a few descriptions, which keeps it small."""
    traits: dict[tuple[object, ...], int] = {}
    nodes = [
        (
            node.parent,
            node.card and str(node.card),
            traits.setdefault(
                (node.kind, node.forced_by, node.ending, node.outcome, node.draw), len(traits)
            ),
        )
        for node in tree.nodes
    ]
    return {
        "serial": serial,
        "nodes": nodes,
        "traits": list(traits),
        "searched": tree.solution.nodes,
        "draw": tree.solution.position.draw,
    }
