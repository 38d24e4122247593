"""A Pexeso table as the page needs it. A face-down card is just face down."""

from cardwidget.locales import LANGUAGES, Phrase
from cardwidget.pexeso.decks import Deck
from cardwidget.pexeso.players import LEVELS, level_name
from cardwidget.pexeso.rules import Position
from cardwidget.widgets.assets import words
from cardwidget.widgets.live import Json
from cardwidget.widgets.pexeso.seats import Seats, name_at, panels_in_use


def pexeso_words() -> Json:
    labels = words("ui", "ui_pexeso")
    for language, own in labels.items():
        own.update({level: level_name(level).text(language) for level in LEVELS})
    return labels


def describe_deck(deck: Deck) -> Json:
    """Each pair has one face, or two if its cards are unlike."""
    pairs = [
        [
            {"image": face.image, "name": {language: face.name(language) for language in LANGUAGES}}
            for face in dict.fromkeys(pair)
        ]
        for pair in deck.pairs
    ]
    return {"pairs": pairs, "back": deck.back}


def describe_cards(position: Position, seats: Seats) -> list[Json | None]:
    panels = panels_in_use(seats)
    cards = zip(position.tags, position.pictures, position.sides, position.takers, strict=True)
    return [
        None
        if tag < 0
        else {"pair": picture - 1, "side": side, "taker": None if taker is None else panels[taker]}
        for tag, picture, side, taker in cards
    ]


def describe_panels(position: Position, playing: Seats, waiting: Seats) -> list[Json]:
    """``playing`` sat at the game on the table, and ``waiting`` will sit at the next."""
    running = position.state >= 0
    seats = playing if running else waiting
    players = panels_in_use(playing) if running or position.over else []
    panels = []
    for panel, seat in enumerate(seats):
        # A score belongs to whoever made it, and not to a name typed over theirs.
        player = players.index(panel) if panel in players and seat == playing[panel] else None
        panels.append(
            {
                "name": seat.name,
                "level": seat.level,
                "title": name_at(seats, panel).translations() if seat.used else None,
                "score": None if player is None else position.scores[player],
                "taken": [] if player is None else [n - 1 for n in position.taken[player]],
                "toMove": running and player == position.player,
                "winner": player in position.winners,
            }
        )
    return panels


def narration(card: int, after: Position, deck: Deck) -> Phrase:
    """What a player who cannot see the table needs to hear of a tap."""
    face = deck.face(after.pictures[card], after.sides[card])
    name = Phrase("ui_pexeso.face", **{language: face.name(language) for language in LANGUAGES})
    key = "turned_up" if after.tags[card] > 0 else "matched" if after.tags[card] == 0 else "back"
    return Phrase(f"ui_pexeso.narration.{key}", number=card + 1, name=name)
