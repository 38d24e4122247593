"""Finds code that gives two answers to one question, about which a search can prove nothing."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cardwidget.core.dice import dice

Question = TypeVar("Question")

# A tossed coin gives the same answer half the time, so few questions are repeated often.
_LEAST_REPEATS, _MOST_ROUNDS = 200, 30


def first_unsteady(
    questions: Sequence[Question], answers_as_before: Callable[[Question], bool], first_dice: object
) -> Question | None:
    """A question whose answer changes or is left to chance. ``first_dice`` are from before them."""
    has_drawn = dice() != first_dice

    def is_steady(question: Question, *, watch_dice: bool) -> bool:
        try:
            if not answers_as_before(question):
                return False
            if not watch_dice:
                return True
            # However rarely a draw matters, it shows here. Code that seeds first ends up the same.
            before = dice()
            return answers_as_before(question) and dice() == before
        except Exception:
            return False

    rounds = max(1, min(_LEAST_REPEATS // (len(questions) or 1), _MOST_ROUNDS))
    for round_ in range(rounds):
        for question in questions:
            if not is_steady(question, watch_dice=has_drawn and not round_):
                return question
    return None
