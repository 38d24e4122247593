"""A widget's conversation with its pages: snapshots go down, and intents come up."""

import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal, TypeVar

from cardwidget.core.errors import ExplainedError
from cardwidget.locales import LANGUAGES, Phrase
from cardwidget.widgets import hosts
from cardwidget.widgets.intents import Intent, Revisions, malformed
from cardwidget.widgets.scheduler import Scheduler, repeat

T = TypeVar("T")

Json = dict[str, Any]
Tone = Literal["plain", "refusal", "advice", "success"]
Handler = Callable[[Intent], object]

_MOST_PAGES = 16

# Jupyter silently drops output that comes too fast, so quick changes are sent as one.
_SECONDS_BETWEEN_SNAPSHOTS = 0.04

# The tabs that ran a cell and were then heard from as its page. A host that runs cells under
# another name than its page's has none, and there no tab can be told from another.
_known_tabs: set[str] = set()


class Connection:
    """Every change of a widget is made inside ``changing``, which holds that widget's own lock.

    Whatever may reach a user's observer or another widget goes through ``afterwards``. So no
    thread ever holds two widgets' locks, and none waits for an observer on another thread.
    """

    def __init__(
        self, send_snapshot: Callable[[Json, bool], None], language: Callable[[], str | None]
    ) -> None:
        self.scheduler = Scheduler(self.reporting)
        self.revisions = Revisions()
        self.is_open = False
        self.author: str | None = None
        """The page whose intent is being handled."""
        self.error: str | None = None
        self.message: Json | None = None
        self.followers: list[Connection] = []
        """Those of the widgets that change with this one."""
        self.replaced: Json | None = None
        """Set once another widget has taken this one's place, with the model to show instead."""
        self._send_snapshot = send_snapshot
        self._chosen_language = language
        self._browser_language = "en"
        self._messages_said = 0
        self._handlers: dict[str, list[Handler]] = {}
        self._needs_current_table: set[str] = set()
        self._answered: dict[str, int] = {}
        self._runner = hosts.asking_tab() if any(hosts.running_cell()) else None
        """The tab that ran the widget's cell."""
        self._admitted: str | None = None
        """The last page that knocked, and may greet."""

        self._lock = threading.RLock()
        self._holder: int | None = None
        self._waiting: deque[tuple[object, Callable[[], object]]] = deque()
        self._announcer: int | None = None
        self._next_snapshot_at = 0.0
        self._timer: threading.Event | None = None

        self.on("hello", self._learn_language)
        self.on("poll", lambda _: self.afterwards(self._prompt_followers))
        self.on("cancel", lambda _: self.scheduler.cancel(*self._visible_jobs()))
        self.on("dismiss_error", lambda _: setattr(self, "error", None))

    @property
    def language(self) -> str:
        return self._chosen_language() or self._browser_language

    def say(self, phrase: Phrase, tone: Tone = "plain", *, to: str | None = None) -> None:
        """Put a message on every page, or on just one."""
        self._messages_said += 1
        text = phrase.translations()
        self.message = {"text": text, "tone": tone, "serial": self._messages_said, "to": to}

    def table_changed(self, *, foreseen: bool = True) -> None:
        """Count a change. If its page could foresee it, that page may play on unanswered."""
        self.revisions.advance(self.author if foreseen else None)
        self.message = None

    def for_author(self, action: Callable[[T], object]) -> Callable[[T], None]:
        """An action that, whenever it runs, counts as done by the page whose intent this is."""
        return partial(self._act_as, self.author, action)

    def _act_as(self, author: str | None, action: Callable[[T], object], value: T) -> None:
        self.author = author
        try:
            action(value)
        finally:
            self.author = None

    def give_way(self, successor: str | None) -> None:
        """Take no more intents, and have the pages show the widget of that model, if there is one.

        Diagrams and explorers of this widget say that they are out of date.
        """
        with self._lock:
            if not self.is_open:
                return
            self.flush()  # The last moves are still saved.
            self.replaced = {"by": successor}
            self.publish()
        for follower in self.followers:
            if not follower.replaced:
                follower.give_way(None)

    def reinstate(self) -> None:
        """Code that shows a replaced widget anew wants that very widget."""
        with self._lock:
            if self.replaced:
                self.replaced = None
                self.publish()

    def close(self) -> None:
        with self._lock:
            self.scheduler.close()
            self.flush()
            self.is_open = False

    # Changes.

    @contextmanager
    def changing(self, *, at_once: bool = False) -> Iterator[None]:
        """Change the widget. The outermost change sends one snapshot, and then tells observers."""
        if self.is_changing:
            yield
            return
        me, outer, announces = threading.get_ident(), None, False
        try:
            with self._lock:
                self._holder = me
                try:
                    yield
                finally:
                    self._holder, outer = None, self._announcer
                    # If another thread is telling the observers, it will tell of this change too.
                    if announces := bool(self._waiting) and outer in (None, me):
                        self._announcer = me
                    self.publish(reply=True) if at_once else self._publish_soon()
        except ExplainedError as error:
            raise error.in_language(self.language) from None
        finally:
            if announces:
                self._announce(outer)

    @contextmanager
    def reporting(self, *, at_once: bool = False) -> Iterator[None]:
        """The same, where nobody could catch an error: the widget shows it instead."""
        try:
            with self.changing(at_once=at_once):
                try:
                    yield
                except (Exception, SystemExit) as error:
                    self._show(error)
        except Exception as observers_error:
            with self._lock:
                self._show(observers_error)
                self.publish(reply=at_once)

    def _show(self, error: BaseException) -> None:
        if isinstance(error, ExplainedError):
            self.say(error.phrase, "refusal")
        else:
            self.error = "".join(traceback.format_exception(error))

    @property
    def is_changing(self) -> bool:
        return self._holder == threading.get_ident()

    def afterwards(self, action: Callable[[], object], *, replacing: object = None) -> None:
        """Do something once the change is over, in place of a waiting action of the same kind."""
        if replacing is not None:
            self._waiting = deque(entry for entry in self._waiting if entry[0] != replacing)
        self._waiting.append((replacing, action))

    def _announce(self, outer: int | None) -> None:
        """Run all that waits, in order, and then raise the first error."""
        failure = None
        while True:
            with self._lock:
                if not self._waiting:
                    self._announcer = outer
                    break
                _, action = self._waiting.popleft()
            try:
                action()
            except BaseException as error:
                failure = failure or error
        if failure:
            raise failure

    # Down to the pages.

    def publish(self, *, reply: bool = False) -> None:
        """Some hosts deliver only replies. So a page is told when to ask for another."""
        with self._lock:
            if self._timer:
                self._timer.set()
            self._timer = None
            job = next(map(self.scheduler.jobs.get, self._visible_jobs()), None)
            label = job and job.label and job.label.translations()
            self._send_snapshot(
                {
                    "revision": self.revisions.number,
                    "answered": dict(self._answered),
                    "admitted": self._admitted,
                    "message": self.message,
                    "error": self.error,
                    "replaced": self.replaced,
                    "busy": job and {"label": label, "count": job.count},
                    "owed": not reply or self._is_active(),
                },
                reply,
            )
            if not reply:
                self._next_snapshot_at = time.monotonic() + _SECONDS_BETWEEN_SNAPSHOTS

    def _is_active(self) -> bool:
        """Whether a change may come that nothing would announce at once."""
        throttled = time.monotonic() < self._next_snapshot_at
        elsewhere = self._announcer not in (None, threading.get_ident())
        return bool(self.scheduler.jobs) or throttled or elsewhere

    def _prompt_followers(self) -> None:
        for follower in self.followers:
            follower.publish(reply=True)

    def flush(self) -> None:
        """Send the snapshot now, if one is owed."""
        with self._lock:
            if self._timer:
                self.publish()

    def _publish_soon(self) -> None:
        if self.is_open:
            # Even if a timer is due: without threads, it cannot fire while a cell runs.
            if (wait := self._next_snapshot_at - time.monotonic()) <= 0:
                self.publish()
            elif not self._timer:
                self._timer = threading.Event()
                repeat(self.flush, wait, self._timer)

    def _visible_jobs(self) -> list[str]:
        return [name for name, job in self.scheduler.jobs.items() if job.label]

    # Up from the pages.

    def on(self, kind: str, handler: Handler, *, table: bool = False) -> None:
        """Handle a kind of intent, or with "*" every kind first.

        With ``table``, it makes sense only on the table that the player saw.
        """
        self._handlers.setdefault(kind, []).append(handler)
        if table:
            self._needs_current_table.add(kind)

    def receive(self, content: object, buffers: Sequence[bytes] = ()) -> None:
        with self.reporting(at_once=True):
            intent = Intent.parse(content, buffers)
            self._acknowledge(intent)
            if hosts.asking_tab() == self._runner:
                _known_tabs.add(self._runner)
            if intent.kind == "knock":
                self._answer_knock(intent)
            elif intent.kind not in self._handlers:
                raise malformed("kind")
            elif not self.replaced:
                self._act_as(intent.client, self._handle, intent)

    def _answer_knock(self, intent: Intent) -> None:
        """A page that shows this widget only in place of a replaced one asks before it greets.

        It may be an onlooker: another person's tab, quicker than the one that ran the cell, whose
        saved game, date and preferences are not for this table.
        """
        is_onlooker = bool(_known_tabs) and self._runner not in (None, hosts.asking_tab())
        if not is_onlooker:
            self._admitted = intent.client

    def _handle(self, intent: Intent) -> None:
        for handler in self._handlers.get("*", ()):
            handler(intent)
        if intent.kind in self._needs_current_table and not self.revisions.is_current(intent):
            raise ExplainedError(Phrase("ui.stale"))
        for handler in self._handlers[intent.kind]:
            handler(intent)

    def _acknowledge(self, intent: Intent) -> None:
        self._answered.pop(intent.client, None)
        self._answered[intent.client] = intent.serial
        if len(self._answered) > _MOST_PAGES:
            del self._answered[next(iter(self._answered))]

    def _learn_language(self, intent: Intent) -> None:
        if (language := intent.get("language", str)) in LANGUAGES:
            self._browser_language = language
