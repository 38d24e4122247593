"""The widget that shows what a search thinks of a position, and why."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Generic, cast

import traitlets

from cardwidget import pexeso
from cardwidget.cards import Card, Layout
from cardwidget.cards.card import parse_card
from cardwidget.cards.layout import draw, holds_cards, layout_of
from cardwidget.cards.machine import DRAG, MachinePosition, position_of
from cardwidget.cards.notation import Notation
from cardwidget.cards.referee import Referee
from cardwidget.cards.wording import Wording
from cardwidget.coach.analysis import Analysis, analyse_in_slices
from cardwidget.coach.judge import Judge
from cardwidget.coach.opponents import Rival
from cardwidget.coach.playouts import PlayedGame, Policy, play_out
from cardwidget.coach.policy_reviews import Playout, judged, why_it_stopped
from cardwidget.core.arguments import check_integer, check_number
from cardwidget.core.errors import excerpt
from cardwidget.core.game import M, P, Verdict, is_for_several, is_won, seat_to_move, seats_of
from cardwidget.core.history import History, Rules
from cardwidget.core.limits import Limits
from cardwidget.core.slices import Run, Work
from cardwidget.experiments.usercode import check_callable
from cardwidget.klondike import Move, Observation, Position, SearchTree, half_known, parse
from cardwidget.klondike.observations import parse_observation
from cardwidget.klondike.position import UNSEEN, stand_in_for, unseen_cards
from cardwidget.klondike.rules import uncovers
from cardwidget.klondike.solver import LossCause, trace_in_slices
from cardwidget.klondike.transpositions import transposing
from cardwidget.locales import Phrase
from cardwidget.pexeso.lessons import one_turn
from cardwidget.search.algorithms import Heuristic
from cardwidget.search.dot import to_dot
from cardwidget.search.monte_carlo import MonteCarlo
from cardwidget.search.recordings import Recording
from cardwidget.search.solver import Solver, check_rules
from cardwidget.search.tree import Tree
from cardwidget.widgets import branches
from cardwidget.widgets.base import Widget, bundle
from cardwidget.widgets.connection import Json
from cardwidget.widgets.game import GameWidget
from cardwidget.widgets.intents import Intent, malformed
from cardwidget.widgets.layouts import (
    Habits,
    describe_gesture,
    describe_table,
    read_gesture,
    table_words,
    with_own_words,
)
from cardwidget.widgets.pexeso import PexesoWidget
from cardwidget.widgets.records import describe_tree
from cardwidget.widgets.scheduler import Task
from cardwidget.widgets.vantage import Vantage

TABS = ("moves", "line", "tree", "rules")

# By nodes and not by seconds, so that the counts are the same on every machine.
MOST_NODES = 1_000_000
_RECORDED_NODES = 100_000
_MOST_MOVES_OF_A_POLICY, _LONGEST_LINE = 1000, 500
_ITERATIONS_ALONE = 200

# Scrubbing passes many positions, and only the one where it rests is worth a search.
_REST_SECONDS = 0.08


class SolverWidget(Widget, Generic[P, M]):
    """Explore a position of any game, a half-known one, a search's tree, or a game's widget.

    Moves made here never touch a game that it follows. ``seconds`` is the time for each position
    shown. A ``policy`` is played out as far as its first losing move, with an ``rng`` from
    ``seed``; only with ``peek`` does it see the face-down cards.
    A ``heuristic`` guides the search of a game of your own.

    In a game for several it shows the search of a computer in the place of the player to move.
    """

    _esm = bundle("explorer.js")
    _css = bundle("explorer.css")

    position = traitlets.Any(read_only=True)
    """The position on the table."""
    analysis = traitlets.Instance(Analysis, allow_none=True, read_only=True)
    """What is known of it so far: the same data as ``klondike.analyse`` returns."""
    tree = traitlets.Any(read_only=True)
    """The recorded search, once there is one."""
    playout = traitlets.Instance(Playout, allow_none=True, read_only=True)
    """What became of the policy, once it has been played out."""
    tab = traitlets.Enum(TABS, default_value="moves").tag(sync=True)
    """Which of "moves", "line", "tree" and "rules" is open. The last two start a recording."""
    without = traitlets.Tuple()
    """The names of the pruning rules that the recorded search does without."""
    show_hidden = traitlets.Bool(False).tag(sync=True)
    """Whether the face-down cards and the stock are shown."""
    four_colour = traitlets.Bool(False).tag(sync=True)

    _line = traitlets.Tuple().tag(sync=True, published=True)
    _tree = traitlets.Dict().tag(sync=True, published=True)

    _followed: GameWidget[P, M] | PexesoWidget | None = None
    _path: Sequence[int] = ()
    """The nodes of the line, while it is one of a tree that chooses a move."""
    _weighed: Tree[P, M] | None = None
    """Such a search of the position on the table, if that is in no tree."""
    _pexeso: Json | None = None
    _uncovering: Move | None = None
    """The move on a half-known table that waits to hear which card it turned up."""

    def __init__(
        self,
        subject: object,
        *,
        seconds: float = 10,
        tab: str = "moves",
        without: Collection[str] = (),
        four_colour: bool = False,
        language: str | None = None,
        theme: str | None = None,
        policy: Policy | None = None,
        peek: bool = False,
        seed: int = 0,
        heuristic: Heuristic[P] | None = None,
        show_hidden: bool = False,
    ) -> None:
        game = subject if isinstance(subject, GameWidget | PexesoWidget) else None
        given = subject if isinstance(subject, Recording) else None
        start = _start_of(subject)
        self._kind, self._heuristic, self._peek = _kind_of(start), heuristic, peek
        self._pack = game.dealer.deals.pack if isinstance(game, GameWidget) else ()
        self._method = given.method if isinstance(given, Tree) else None
        self._vantage = Vantage(game, self._method, lambda: self.show_hidden)
        self._weighs = self._kind in ("several", "pexeso") or self._method is not None
        """Whether positions get a search that chooses a move, in place of a verdict."""
        self._referee, self._notation = Referee[P, M].of(start), Notation[P, M].of(start)
        self._wording = Wording[P, M].of(start)
        has_drags = isinstance(start, MachinePosition) and DRAG in start.machine.events
        self._habits = Habits(dragging=has_drags or self._kind in ("klondike", "half known"))
        whole = stand_in_for(start) if isinstance(start, Observation) else start
        self._solver = Solver[P, M].of(whole, heuristic)
        self._solver.check(cast(P, whole))
        if not check_number("seconds", seconds) > 0:
            raise ValueError(f"seconds must be more than 0, not {seconds!r}")
        if policy is not None:
            check_callable(policy, "a policy")
        check_rules(without, self._solver.all_rules)
        self._seconds, self._policy, self._seed = seconds, policy, check_integer("seed", seed)
        self._given, self._rules = given, Rules(self._referee.play, str)
        prunes = given is None and self._solver.rules(cast(P, whole))
        self._tabs = TABS[:2] if self._kind == "half known" else TABS if prunes else TABS[:3]
        if given is not None and tab == "moves":
            tab = "tree"
        super().__init__(
            tab=tab,
            four_colour=four_colour or (isinstance(game, GameWidget) and game.four_colour),
            without=tuple(without),
            language=language,
            theme=theme,
            show_hidden=show_hidden,
        )
        if game is not None:
            self._dress_like(game)
        self._reasons: tuple[Phrase, ...] = ()
        self._reasons_sent: tuple[Phrase, ...] = ()
        self._starts = self._recordings = 0
        self._recorded_for: object = None
        self._described_tree: Json = {}
        self._counts: dict[frozenset[str], int | None] = {}
        """The nodes of the search without these rules, if it came to a verdict."""
        self._listen()
        with self.connection.changing():
            if given is not None:
                self._show_tree(given)
            self._start_at(start)
            if game is None and given is None:
                self._play_policy()
            self._open(with_own_words(_words(self._solver.all_rules), start))
        self.observe(self._record, ["tab", "without"])
        self.observe(self._look_again, "show_hidden")
        if game is not None:
            self._followed = game
            game.note_help()
            game.observe(self._follow, "position")
        if company := self._vantage.company:
            company.watchers.append(self._look_again)

    def _listen(self) -> None:
        on = self.connection.on
        on("gesture", self._play_gesture, table=True)
        on("move", self._play_listed, table=True)
        on("turn_up", self._turn_up, table=True)
        on("seek", self._seek, table=True)
        on("undo", lambda _: self._step_to(self._history.undo()))
        # A playback's step that is under way must not land on the next game.
        on("redo", lambda _: self._step_to(self._history.redo()), table=True)
        on("start_over", self._start_over)
        on("play_policy", lambda _: self._play_policy(), table=True)
        on("record", lambda _: self._record_from(self._history.position), table=True)
        on("node", self._go_to_node)
        on("download_dot", self._download_dot)
        on("switch_rule", self._switch_rule)

    def close(self) -> None:
        game, self._followed = self._followed, None
        if game is not None:
            game.unobserve(self._follow, "position")
            if (company := self._vantage.company) and self._look_again in company.watchers:
                company.watchers.remove(self._look_again)
        super().close()

    # The table and its analysis.

    def play(self, move: object, *, turns_up: Card | str | None = None) -> None:
        """Make a move on the explorer's own table.

        In a half-known position, a move that uncovers a card waits until the player has picked
        that card, unless ``turns_up`` names it.
        """
        with self.connection.changing():
            history = self._history
            self._referee.play(position := history.position, move := self._notation.move(move))
            if (
                self._kind == "half known"
                and isinstance(move, Move)
                and uncovers(self.position, move)
            ):
                if turns_up is None:
                    self._uncovering = move
                    return
                place = Phrase("formats.place.move", text=move)
                move = cast(M, half_known.turning_up(move, parse_card(str(turns_up), place)))
            if self._node is not None and self._path:
                children = self.tree.children(self._node)
                if same := [n for n in children if self.tree.nodes[n].moves == (move,)]:
                    self._show_path(self.tree.path(same[0]))
                    return
            after, again = history.play(move), history.redo()
            if (again.moves, again.position) == (after.moves, after.position):
                self._show(again)
                return
            self._line_is_fixed, self._path = False, self._path[: history.cursor + 1]
            made = self._made_by("player", position, move)
            self._reasons = (*self._reasons[: history.cursor], made)
            self._show(after)

    def _play_gesture(self, intent: Intent) -> None:
        gesture = read_gesture(intent, layout_of(self.position))
        self.play(self._notation.move_for(self.position, gesture))

    def _play_listed(self, intent: Intent) -> None:
        listed = {self._notation.text(move): move for move in self._referee.moves(self.position)}
        self.play(listed.get(text := intent.get("move", str), text))

    def _turn_up(self, intent: Intent) -> None:
        move, self._uncovering = self._uncovering, None
        if move is not None and (card := intent.optional("card", str)):
            self.play(move, turns_up=card)

    def _follow(self, change: Any) -> None:
        change.owner.note_help()
        with self.connection.changing():
            self._vantage.look_again()
            self._start_at(change.owner.position)

    def _look_again(self, _change: object = None) -> None:
        with self.connection.changing():
            if self._vantage.company:  # It may now search, or no longer search, for another seat.
                self._recorded_for = None
                self._start_at(self._start)

    def _start_over(self, _intent: Intent) -> None:
        # No search could find the moves of a half-known game again, or the cards that were told.
        if self._kind == "half known":
            self._step_to(self._history.at(0))
        else:
            self._start_at(self._start)

    def _start_at(self, position: P) -> None:
        self._start, self._starts = position, self._starts + 1
        self._choices: dict[P, PlayedGame[P, M]] = {}
        self._set_traits(playout=None)
        if isinstance(self._given, Tree) and self._method:
            self._show_path(self._given.expected_line[: _LONGEST_LINE + 1], at=0)
            self._record_from(position)
            return
        start, moves = position, tuple[M, ...]()
        if isinstance(self._given, Tree) and self._given.winner:
            start, moves, left_out = self._given.line_to(self._given.winner, _LONGEST_LINE)
            start, moves = (position, ()) if left_out else (start, moves)
        self._show(self._follow_line(start, moves, "search").at(0))
        self._record_from(position)

    def _follow_line(self, start: P, moves: Sequence[M], who: str) -> History[P, M]:
        history = History.replay(start, ([move] for move in moves), self._rules)
        made = zip(history.positions, moves, strict=False)
        self._reasons = tuple(self._made_by(who, position, move) for position, move in made)
        self._line_is_fixed, self._path = who == "policy", ()
        return history

    def _made_by(self, who: str, position: P, move: M) -> Phrase:
        return Phrase(f"ui_explorer.made_by_{who}", move=self._wording.name(position, move))

    def _step_to(self, history: History[P, M]) -> None:
        if history is not self._history:
            self._show(history)

    def _seek(self, intent: Intent) -> None:
        self._show(self._history.at(intent.index("step", len(self._history.positions))))

    def _show(self, history: History[P, M], node: int | None = None) -> None:
        if history.cursor < len(self._path):
            node = self._path[history.cursor]
        self._history, self._node, self._weighed = history, node, None
        self._uncovering = None
        self.connection.table_changed()
        self._scheduler.cancel("policy", "choice")
        position = history.position
        label = Phrase("ui_explorer.judging")
        how: dict[str, Any] = {"label": label, "after": _REST_SECONDS}
        if self._weighs:
            self._scheduler.start("analysis", self._study(history, node is None), **how)
        else:
            self._scheduler.start("analysis", self._analyse(position), self._learn, **how)
        asks = (
            position not in self._choices
            and not is_won(position)
            and self._vantage.may_search(position)
        )
        if self._policy and asks:
            work = self._play_out(history, most_moves=1)
            keep = partial(self._choices.__setitem__, position)
            self._scheduler.start("choice", work, keep, after=_REST_SECONDS)
        self._set_traits(position=position, analysis=None)

    def _judge(self, position: P) -> Judge[P, M]:
        return Judge(position, self._seconds, heuristic=self._heuristic, pack=self._pack)

    def _analyse(self, position: P) -> Task[Analysis[M]]:
        stages: list[Analysis[M]] = []
        language = self.connection.language
        if isinstance(position, Observation):
            work = half_known.analyse(
                position, self._judge(stand_in_for(position)), language, stages.append
            )
        else:
            work = analyse_in_slices(position, self._judge(position), language, stages.append)
        for count in (run := Run(work)):
            yield count
            while stages:
                yield partial(self._learn, stages.pop(0))
        return run.result

    def _learn(self, found: Analysis[M]) -> None:
        history = self._history
        # A line that is being stepped through stays, though a new search may find another.
        stays = history.positions[-1].won or self._line_is_fixed
        if found.line and not found.share and not stays:
            moves = [*history.moves, *(step.move for step in found.line)]
            longer = History.replay(history.opening, ([move] for move in moves), self._rules)
            self._history = longer.at(history.cursor)
            self._reasons = self._reasons[: history.cursor] + tuple(s.phrase for s in found.line)
        self._set_traits(analysis=found)

    # Searches that choose a move.

    def _study(self, history: History[P, M], searches: bool) -> Task[None]:
        if isinstance(position := history.position, pexeso.Position):
            yield partial(setattr, self, "_pexeso", self._vantage.study(position))
        if searches:
            tree = yield from self._weigh(history.positions[: history.cursor + 1])
            yield partial(setattr, self, "_weighed", tree)

    def _weigh(self, line: Sequence[P]) -> Work[Tree[P, M] | None]:
        position = line[-1]
        if isinstance(position, pexeso.Position):
            is_usual = position.machine == pexeso.MACHINE
            return cast(Any, (yield from one_turn(position))) if is_usual else None
        if not self._vantage.may_search(position):
            return None
        # The positions of a tree are guesses, and make no history.
        line = [position] if self._method or self._path else [*self._vantage.past, *line]
        if is_for_several(position):
            rival = Rival[P, M](Limits(self._seconds), self._seed, self._pack)
            return (yield from rival.think(rival.sight(line)))
        search = MonteCarlo[P, M](self._judge(position).fair.sight(line), Random(self._seed))
        return (yield from search.run(lambda done: done < _ITERATIONS_ALONE))

    def _show_path(self, path: Sequence[int], at: int | None = None) -> None:
        self._path, self._line_is_fixed = path, False
        self._reasons = tuple(
            branches.reasons_along(self.tree, path, self._vantage.names(self.tree.position(0)))
        )
        history = branches.history_along(self.tree, path, self._rules)
        self._show(history if at is None else history.at(at))

    # A user's policy.

    def _play_out(self, history: History[P, M], most_moves: int) -> Work[PlayedGame[P, M]]:
        assert self._policy
        # The generator that an experiment gives a policy that starts from this position.
        seat = self._policy, Random(f"{self._seed} {history.position}")
        past = history.positions[: history.cursor]
        return play_out(
            history.position,
            [seat] * seats_of(history.position),
            most_moves=most_moves,
            peek=self._peek,
            pack=self._pack,
            past=past,
        )

    @property
    def _can_play_out(self) -> bool:
        return self._policy is not None and self._kind != "half known" and not self._weighs

    def _play_policy(self) -> None:
        if not self._can_play_out:
            return
        before = self._history

        def play() -> Work[tuple[PlayedGame[P, M], Playout[M]]]:
            game = yield from self._play_out(before, _MOST_MOVES_OF_A_POLICY)
            return game, (yield from judged(before.position, game, self._judge(before.position)))

        def show(found: tuple[PlayedGame[P, M], Playout[M]]) -> None:
            game, playout = found
            history = self._follow_line(before.position, playout.moves, "policy")
            made = [
                (position, replace(game, moves=game.moves[at : at + 1]))
                for at, position in enumerate(history.positions[:_MOST_MOVES_OF_A_POLICY])
            ]
            # Of several choices in one position, the one at the stop is that which is shown.
            self._choices.update(made + made[playout.stop :][:1])
            self._set_traits(playout=playout)
            self._starts += 1
            self._show(history.at(playout.stop))

        self._scheduler.cancel("analysis", "choice")
        self._scheduler.start("policy", play(), show, label=Phrase("ui_explorer.policy.playing"))

    # The recorded search, and what each of its rules is worth.

    @traitlets.validate("without")
    def _check_rules(self, proposal: Any) -> tuple[str, ...]:
        return check_rules(proposal.value, self._solver.all_rules)

    @traitlets.validate("tab")
    def _check_tab(self, proposal: Any) -> str:
        if proposal.value not in self._tabs:
            raise ValueError(f"this explorer has the tabs {self._tabs}, not {proposal.value!r}")
        return str(proposal.value)

    def _switch_rule(self, intent: Intent) -> None:
        if (rule := intent.get("rule", str)) not in self._solver.all_rules:
            raise malformed("rule")
        others = {name for name in self.without if name != rule}
        self.without = tuple(others if intent.get("on", bool) else others | {rule})
        self._record()

    def _record_from(self, root: P) -> None:
        self._root, self._root_step = root, self._history.cursor
        self._record()

    def _record(self, _change: object = None) -> None:
        with self.connection.changing():
            wanted = self._root, frozenset(self.without)
            if self._recorded_for == wanted or self._given is not None:
                return
            self._scheduler.cancel("recording")
            self._recorded_for, self._counts = None, {}
            self._show_tree(None)
            if self.tab in ("tree", "rules"):
                self._recorded_for = wanted
                self._scheduler.start("recording", self._search_each_way(*wanted))

    def _search_each_way(self, root: P, without: frozenset[str]) -> Task[None]:
        if self._weighs:
            line = self._history.positions[: self._root_step + 1]
            yield partial(
                self._show_tree, (yield from self._weigh(line if line[-1] is root else [root]))
            )
            return
        solver, rules = Solver[P, M].of(root, self._heuristic), self._solver.rules(root)
        tree: Recording[Any, Any]
        if isinstance(root, Position):
            limits: dict[str, Any] = {"seconds": None, "nodes": MOST_NODES}
            tree = yield from trace_in_slices(
                root, limit=_RECORDED_NODES, without=without, **limits
            )
        else:
            most = (
                Limits(nodes=MOST_NODES) if rules else Limits(self._seconds, nodes=_RECORDED_NODES)
            )
            tree = yield from solver.without(without).record(root, most)
        yield partial(self._show_tree, tree)
        for off in (without, *(without ^ {rule} for rule in rules)) if rules else ():
            solution = yield from solver.without(off).solve(root, Limits(nodes=MOST_NODES))
            count = {off: None if solution.verdict == "unknown" else solution.nodes}
            yield partial(self._counts.update, count)

    def _show_tree(self, tree: Recording[Any, Any] | None) -> None:
        self._recordings, self._node, self._path = self._recordings + 1, None, ()
        self._described_tree = {} if tree is None else describe_tree(tree, self._recordings)
        self._set_traits(tree=tree)

    def _go_to_node(self, intent: Intent) -> None:
        if self.tree is None or intent.get("recording", int) != self._recordings:
            return
        node = intent.index("node", len(self.tree.nodes))
        if isinstance(self.tree, Tree) and self.tree.method:
            self._show_path(self.tree.path(node))
            return
        start, moves, left_out = self.tree.line_to(node, _LONGEST_LINE)
        self._show(self._follow_line(start, moves, "search"), node)
        if left_out:
            self.connection.say(Phrase("ui_explorer.left_out", count=left_out))

    def _download_dot(self, intent: Intent) -> None:
        if self.tree is not None:
            self.offer_file(intent, "search.dot", to_dot(self.tree))

    # What the page is told.

    def _picture(self) -> str:
        if self.analysis and holds_cards(self.position):
            return self.analysis._repr_svg_()
        drawn = self._vantage.drawing(self.position)
        if drawn is None:
            return draw(self._seen(self.position))
        return drawn.get("svg") or draw(Layout([], message=drawn["text"]))

    def _attachments(self) -> Json:
        line = self._line
        if self._reasons is not self._reasons_sent:
            self._reasons_sent = self._reasons
            line = tuple(reason.translations() for reason in self._reasons)
        return {"_line": line, "_tree": self._described_tree}

    def _seen(self, position: P) -> Layout:
        return self._vantage.layout(position, self._history.opening if self._path else position)

    def _moves_by_hand(self, position: P, seen: Layout) -> Sequence[M]:
        """None for a player whose cards the page does not show."""
        hands = (pile for pile in seen if pile.owner == seat_to_move(position))
        is_closed = any(pile.cards and not pile.face_up for pile in hands)
        if is_closed or not (holds_cards(position) and self._vantage.may_search(position)):
            return ()
        return self._referee.moves(position)

    def _describe(self) -> Json:
        history, found = self._history, self.analysis
        position, cursor = history.position, history.cursor
        advised = [step.move for step in found.line] if found else []
        upcoming = history.step(cursor) if history.can_redo else advised
        layout = self._seen(position)
        opened = self.show_hidden and self._kind != "half known"
        shown = _with_fans_open(layout) if opened else layout
        named = found.cards if found else ()
        gesture = partial(self._notation.gesture, position)
        moves = self._moves_by_hand(position, layout)
        table = describe_table(shown, [*map(gesture, moves)], self._habits)
        owners = [{"title": name.translations()} for name in self._vantage.names(position)]
        marked = [describe_gesture(gesture(move)) for move in upcoming[:1] if move in moves]
        return {
            "study": self._kind,
            "tabs": self._tabs,
            "start": self._starts,
            "table": table | {"owners": owners},
            "drawn": self._vantage.drawing(position),
            "weighing": self._describe_weighing() if self._weighs else None,
            "pexeso": self._pexeso,
            "caption": layout.message,
            "hidden": _describe_hidden(layout) if opened else _heaps_of(layout, named),
            "step": cursor,
            "next": marked[0] if marked else None,
            **self._describe_finding(),
            "proof": _describe_proof(Layout([]) if opened else layout, named),
            "options": [] if self._weighs else self._describe_options(),
            "policy": self._describe_policy(),
            "turnUp": self._uncovering and [*map(str, unseen_cards(cast(Observation, position)))],
            "node": self._node,
            "ownTree": self._given is not None,
            "atRoot": position == self._root,
            "root": self._root_name().translations(),
            "recording": self._recordings,
            "mostNodes": MOST_NODES,
            "rules": self._describe_rules(),
        }

    def _describe_weighing(self) -> Json:
        position, names = self._history.position, self._vantage.names(self._history.position)
        is_recorded = self._node is not None or (self._weighed is None and position is self._root)
        tree, node = self.tree if is_recorded else self._weighed, self._node or 0
        if tree is None or not tree.method:
            waits = Phrase("ui_explorer.weighed.secret", name=names[seat_to_move(position)])
            return {"summary": None if self._vantage.may_search(position) else waits.translations()}
        chosen = choice.moves if (choice := self._choices.get(position)) else ()
        listed = branches.describe_branches(tree, node, by_node=is_recorded)
        return {
            "method": tree.method,
            "summary": branches.summary_of(tree, node, names).translations(),
            "values": branches.meaning_of_values(tree, names).translations(),
            "branches": [
                one | {"chosen": one["move"] in map(self._notation.text, chosen)} for one in listed
            ],
        }

    def _describe_finding(self) -> Json:
        history, found = self._history, self.analysis
        verdict, summary = (found.verdict, found.phrase) if found else (None, None)
        if not self._weighs and history.positions[-1].won:
            verdict, left = Verdict.WINNABLE, len(history.line) - history.cursor
            if not found or len(found.line) != left or found.verdict != verdict:
                summary = Phrase("ui_explorer.along_the_line", count=left)
        cause = found.cause if found and isinstance(found.cause, LossCause) else None
        links = cause.links if cause and cause.kind != "self block" else ()
        if cause and links:
            summary = Phrase("coach.analysis.caused", cause=cause.headline)
        if found and found.share and found.line:
            move = self._wording.name(history.position, found.line[0].move)
            summary = Phrase("ui_explorer.best", move=move)
        if summary and isinstance(self._given, Tree) and self._given.winner is None:
            summary = Phrase("ui_explorer.not_your_verdict", summary=summary)
        share = found.share if found and found.line else None
        return {
            "verdict": verdict,
            "summary": summary and summary.translations(),
            "share": share and share.phrase.translations(),
            "chain": [[link.kind == "first", link.phrase.translations()] for link in links],
        }

    def _describe_options(self) -> list[Json]:
        position, found = self._history.position, self.analysis
        known = {option.move: option for option in found.options} if found else {}
        transposed = transposing(found) if found else set()
        best = found.line[0].move if found and found.share and found.line else None
        chosen = choice.moves if (choice := self._choices.get(position)) else ()
        described = []
        for move in self._referee.moves(position):
            share = found.shares.get(move) if found else None
            name = Phrase("ui_explorer.option", move=self._wording.name(position, move))
            marks = {"chosen": move in chosen, "best": move == best}
            described.append(
                {"name": name.translations(), "verdict": "unknown", "estimate": None}
                | (known[move]._asdict() if move in known else {})
                | {"move": self._notation.text(move), "transposes": move in transposed, **marks}
                | {"share": share and share.deals and [share.rate, *share.interval]}
            )
        return described

    def _describe_policy(self) -> Json | None:
        if self._policy is None:
            return None
        choice = self._choices.get(self._history.position)
        failure = why_it_stopped(choice) if choice and not choice.moves else None
        said = failure and Phrase("ui_explorer.policy.here", why=failure)
        if self.playout and self._line_is_fixed:
            said = self.playout.phrase
        return {"says": said and said.translations(), "canPlay": self._can_play_out}

    def _root_name(self) -> Phrase:
        if self._root == self._history.position:
            return Phrase("ui_explorer.root.table")
        key = "start" if self._root == self._start else "later"
        return Phrase(f"ui_explorer.root.{key}", number=self._root_step)

    def _describe_rules(self) -> list[Json]:
        without, relevant = frozenset(self.without), self._solver.rules(self._root)

        def counts(rule: str) -> Json:
            ways = {"now": without, "flipped": without ^ {rule}}
            return {way: self._counts[off] for way, off in ways.items() if off in self._counts}

        return [
            {"name": rule, "on": rule not in without, "applies": rule in relevant, **counts(rule)}
            for rule in (self._solver.all_rules if "rules" in self._tabs else ())
        ]


def _start_of(subject: object) -> Any:
    if isinstance(subject, GameWidget | PexesoWidget):
        return subject.position
    if isinstance(subject, str):
        return parse_observation(subject) if UNSEEN in subject else parse(subject)
    if isinstance(subject, Tree):
        return subject.position(0)
    return subject.solution.position if isinstance(subject, SearchTree) else position_of(subject)


def _kind_of(position: object) -> str:
    if not hasattr(position, "legal_moves"):
        raise TypeError(
            "SolverWidget takes a position, such as game.deal(7), a search.Tree of one, "
            f"an observation of Klondike or a game's widget, not {excerpt(repr(position))}"
        )
    if isinstance(position, Observation):
        return "half known"
    if isinstance(position, pexeso.Position):
        return "pexeso"
    return (
        "klondike"
        if isinstance(position, Position)
        else "several"
        if is_for_several(position)
        else "own"
    )


def _words(rules: Sequence[str]) -> Json:
    labels = table_words("ui_explorer", "ui_klondike_piles")
    for language, own in labels.items():
        for rule in rules:
            own[rule] = Phrase(f"solver.rule.{rule}.name").text(language)
            own[f"{rule} about"] = Phrase(f"solver.rule.{rule}.about").text(language)
    return labels


def _with_fans_open(layout: Layout) -> Layout:
    return Layout(replace(pile, hidden=0) if pile.fan else pile for pile in layout)


def _describe_hidden(layout: Layout) -> list[Json]:
    """How many cards of a fan are really face down, or else a pile's covered cards from the top."""
    described: list[Json] = []
    for pile in layout:
        covered = len(pile.cards) > (pile.spread or len(pile.cards)) if pile.fan else pile.hidden
        if covered or pile.hidden:
            listed = [str(card) for card in reversed(pile.cards)] if covered else []
            described.append({"pile": pile.name, "count": pile.hidden, "cards": listed})
    return described


def _heaps_of(layout: Layout, cards: tuple[Card, ...]) -> list[Json]:
    """Cards that a cause names cannot be marked inside a squared pile, so that pile is listed."""
    return [heap for heap in _describe_hidden(layout) if {*map(str, cards)} & {*heap["cards"]}]


def _describe_proof(layout: Layout, cards: tuple[Card, ...]) -> dict[str, str]:
    """The cards that a cause names, by what the page calls them: face-down ones by their place."""
    places = {
        card: f"{pile.name}/{index}"
        for pile in layout
        for index, card in enumerate(pile.cards[: pile.hidden])
    }
    return {places.get(card, str(card)): str(card) for card in cards}
