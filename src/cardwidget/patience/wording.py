"""Moves in words, and what each is good for, in the terms of the game's goal."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, takewhile

from cardwidget.cards.card import KING, Card, card_name
from cardwidget.cards.gestures import Drag, Tap
from cardwidget.cards.wording import Wording
from cardwidget.locales import Phrase
from cardwidget.patience.comforts import safe_moves
from cardwidget.patience.places import INDEX, KIND, WASTE
from cardwidget.patience.position import Position
from cardwidget.patience.rules import DRAW, Move, builds_on


class PatienceWording(Wording[Position, Move]):
    serves = (Position,)

    def name(self, before: Position, move: Move) -> Phrase:
        if isinstance(move, Tap):
            deals = before.game.stock != "waste"
            return Phrase("patience.move.deal" if deals else "klondike.narration.draw")
        kind, cards = _kind_of(before, move), _cards_of(before, move)
        if kind in ("to_column", "to_foundation"):
            return Phrase(f"klondike.narration.{kind}", **cards, column=INDEX[move.target] + 1)
        return Phrase(f"patience.move.{kind}", **cards)

    def step_name(self, before: Position, moves: Sequence[Move]) -> Phrase:
        if _is_finish(before, moves):
            return Phrase("klondike.narration.finish")
        name = self.name(before, moves[0])
        return Phrase("ui_klondike.with_safe_cards", move=name) if moves[1:] else name

    def label(self, before: Position, moves: Sequence[Move]) -> tuple[str | None, str]:
        last, move = _choice_in(before, moves)
        if isinstance(move, Tap):
            return "draw", ""
        there = last.pile(move.target)[-1:] if KIND[move.target] != "foundation" else ()
        return None, f"{last.pile(move.source)[-move.count]} → {next(iter(there), move.target)}"

    def narration(self, before: Position, moves: Sequence[Move], after: Position) -> Phrase | None:
        """A finish is too long to tell."""
        if _is_finish(before, moves):
            return None
        line = [*accumulate(moves, Position.after, initial=before)]
        steps = zip(line, moves, line[1:], strict=False)
        return reduce(_and_then, (sentence for step in steps for sentence in self._news(*step)))

    def _news(self, before: Position, move: Move, after: Position) -> list[Phrase]:
        if isinstance(move, Drag):
            news = [Phrase("klondike.narration.moved", move=self.name(before, move))]
        elif drawn := [*map(card_name, before.stock[len(after.stock) :][::-1])]:
            key = "klondike.narration.drew" if after.waste else "patience.narration.dealt"
            news = [Phrase(key, cards=drawn)]
        else:
            news = [Phrase("klondike.narration.turned_over")]
        news += [_told("run", card=card_name(king)) for king in _finished_runs(before, after)]
        if turned := _turned_over(before, after):
            news.append(_told("turned", cards=[*map(card_name, turned)], count=len(turned)))
        if 0 < len(after.waste) < len(before.waste):
            news.append(_told("waste_shows", card=card_name(after.waste[-1])))
        return news

    def advice(self, position: Position, plan: Sequence[Move]) -> Phrase:
        """It names no card that the player cannot see."""
        if isinstance(move := plan[0], Tap):
            action, purpose = _drawing(position), _use_of_drawing(position, plan)
        else:
            action, purpose = _action(position, move), _purpose(position, move, plan)
        return _klondike("because" if purpose else "plain", action=action, purpose=purpose)


def _kind_of(position: Position, move: Drag) -> str:
    if position.game.goal == "pairs" and KIND[move.target] == "foundation":
        return "away"
    is_pair = position.game.goal == "pairs" and position.pile(move.target)
    return "pair" if is_pair else f"to_{KIND[move.target]}"


def _cards_of(position: Position, move: Drag) -> dict[str, Phrase]:
    """With its place, where a card has a twin that could be meant as well."""
    card, there = position.pile(move.source)[-move.count], position.pile(move.target)
    named = {"card": card_name(card)} | ({"other": card_name(there[-1])} if there else {})
    if position.game.shape:  # Its places have no names that a player knows.
        return named
    for name in position.game.pile_names:
        pile, count = position.pile(name), position.liftable(name)
        if name != move.source and count and card in pile[-count:]:
            named["card"] = _placed("from", card, move.source)
        if name != move.target and KIND[name] == "column" and there and pile[-1:] == there[-1:]:
            named["other"] = _placed("in", there[-1], move.target)
    return named


def _placed(word: str, card: Card, pile: str) -> Phrase:
    if KIND[pile] != "column":
        return card_name(card)
    return Phrase(f"patience.twin.{word}", card=card_name(card), column=INDEX[pile] + 1)


def _choice_in(before: Position, moves: Sequence[Move]) -> tuple[Position, Move]:
    """The move that a step is about, and where it is made: not a safe card that follows it up."""
    line = [*zip(accumulate(moves, Position.after, initial=before), moves, strict=False)]
    while line[1:] and isinstance(line[-2][1], Drag) and _merely_follows(*line[-1]):
        line.pop()
    return line[-1]


def _merely_follows(position: Position, move: Move) -> bool:
    if isinstance(move, Tap) or KIND[move.target] != "foundation":
        return False
    return move in safe_moves(position) and not position.after(move).won


def _is_finish(before: Position, moves: Sequence[Move]) -> bool:
    return len(moves) > 1 and reduce(Position.after, moves, before).won


def _finished_runs(before: Position, after: Position) -> list[Card]:
    changed = zip(before.foundations, after.foundations, strict=True)
    return [now[-1] for was, now in changed if len(now) - len(was) == KING]


def _turned_over(before: Position, after: Position) -> list[Card]:
    changed = zip(before.columns, before.hidden, after.hidden, strict=True)
    return [card for cards, was, now in changed for card in cards[now:was]]


def _drawing(position: Position) -> Phrase:
    if position.game.stock != "waste":
        return _own("deal")
    return _klondike("draw" if position.stock else "turn_over")


def _use_of_drawing(position: Position, plan: Sequence[Move]) -> Phrase | None:
    taps = len([*takewhile(lambda move: move == DRAW, plan)])
    is_used = position.game.stock == "waste" and any(WASTE in move for move in plan[taps:][:1])
    return _own("needed", count=taps) if is_used else None


def _action(position: Position, move: Drag) -> Phrase:
    kind, cards = _kind_of(position, move), _cards_of(position, move)
    if kind == "to_column":
        if position.game.lift == "any" and move.count > 1:
            cards["card"] = _own("laden", card=cards["card"], count=move.count - 1)
        key = "onto" if "other" in cards else "to_empty"
        return _klondike(key, **cards, parent=cards.get("other"), column=INDEX[move.target] + 1)
    return _klondike(kind, **cards) if kind == "to_foundation" else _own(kind, **cards)


def _purpose(position: Position, move: Drag, plan: Sequence[Move]) -> Phrase:
    game, after = position.game, position.after(move)
    card, source, target = position.pile(move.source)[-move.count], move.source, move.target
    left, there = after.pile(source), position.pile(target)
    if _finished_runs(position, after):
        return _own("finishes")
    if game.goal == "chain" and (links := _links(plan)) > 1:
        return _own("chain", count=links)
    if _turned_over(position, after):
        return _own("uncovers") if game.shape else _klondike("uncovers", column=INDEX[source] + 1)
    if game.shape:
        freed = [n for n in game.column_names if after.liftable(n) > position.liftable(n)]
        return _frees(after.pile(freed[0])[-1]) if freed else _own("clears")
    if KIND[source] == "column" and not left:
        return _klondike("empties", column=INDEX[source] + 1)
    if KIND[target] == "foundation" and game.goal == "foundations":
        return _klondike("completes" if card.rank == KING else "builds")
    if game.goal == "runs" and there and builds_on(card, there[-1], "suit"):
        return _own("joins")
    if KIND[source] == "column":
        return _frees(left[-1])
    if KIND[source] == "cell":
        return _own("frees_cell")
    return _klondike("returns" if KIND[source] == "foundation" else "out_of_stock")


def _links(plan: Sequence[Move]) -> int:
    return len([*takewhile(lambda move: isinstance(move, Drag) and move.target == WASTE, plan)])


def _frees(card: Card) -> Phrase:
    return _klondike("frees", card=card_name(card))


def _and_then(first: Phrase, then: Phrase) -> Phrase:
    return Phrase("ui_klondike.and_then", first=first, then=then)


def _told(key: str, **values: object) -> Phrase:
    return Phrase(f"patience.narration.{key}", **values)


def _own(key: str, **values: object) -> Phrase:
    return Phrase(f"patience.advice.{key}", **values)


def _klondike(key: str, **values: object) -> Phrase:
    return Phrase(f"klondike.advice.{key}", **values)
