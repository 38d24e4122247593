"""The conversation with the browser: snapshots go down as a trait, intents come up as messages."""

import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, Literal

import anywidget
import traitlets

from cardwidget.core.errors import ExplainedError
from cardwidget.locales import LANGUAGES, Phrase, check_language
from cardwidget.widgets.intents import Intent, Revisions, malformed
from cardwidget.widgets.throttle import Throttle
from cardwidget.widgets.workers import Worker

Json = dict[str, Any]
Tone = Literal["plain", "refusal", "advice", "success"]

_MOST_PAGES = 16


class LiveWidget(anywidget.AnyWidget):
    """A subclass describes itself in ``_describe``, and takes intent ``x`` in ``_intent_x``."""

    language = traitlets.Enum(LANGUAGES, default_value=None, allow_none=True).tag(sync=True)
    """"en", "cs", or ``None`` for the browser's."""
    theme = traitlets.Enum(("light", "dark"), default_value=None, allow_none=True).tag(sync=True)
    """"light", "dark", or ``None`` for the notebook's."""

    _snapshot = traitlets.Dict().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)

    _TABLE_INTENTS: ClassVar[frozenset[str]] = frozenset()
    """The intents that make sense only on the table that the player saw."""

    # Handlers may run on another thread than the cells. Observers let any widget call any other,
    # so with a lock each they could deadlock.
    _lock = threading.RLock()

    # A constructor that refuses its arguments still ends in close().
    _open = False

    def __init__(self, *, words: Json, **traits: Any) -> None:
        if traits.get("language") is not None:
            check_language(traits["language"])
        self._depth = 0
        self._throttle = Throttle(self._publish, self._lock)
        self._revisions = Revisions()
        self._author: str | None = None
        self._answered: dict[str, int] = {}
        self._browser_language = "en"
        self._message: Json | None = None
        self._messages_said = 0
        self._error: str | None = None
        self._workers: list[Worker] = []
        self._search = self._new_worker()
        for name, value in traits.items():
            setattr(self, name, value)
        # The page builds its model from the state that the widget opens with.
        self._publish()
        super().__init__(_words=words)
        self.on_msg(self._receive)
        self._open = True

    def close(self) -> None:
        """Stop all background work, and remove the widget's views."""
        if self._open:
            with self._lock:
                self._open = False
                self._throttle.flush()
                for worker in self._workers:
                    worker.cancel()
        super().close()

    def _describe(self) -> Json:
        raise NotImplementedError

    def _picture(self) -> str:
        raise NotImplementedError

    @property
    def _language(self) -> str:
        return self.language or self._browser_language

    def _new_worker(self) -> Worker:
        self._workers.append(Worker(self._reporting))
        return self._workers[-1]

    def _say(self, phrase: Phrase, tone: Tone = "plain") -> None:
        self._messages_said += 1
        self._message = {"text": phrase.translations(), "tone": tone, "serial": self._messages_said}

    def _table_changed(self, *, foreseen: bool = True) -> None:
        self._revisions.advance(self._author if foreseen else None)
        # Any further change comes from an observer, which the player could not foresee.
        self._author = None
        self._search.cancel()
        self._message = None

    @contextmanager
    def _updating(self, *, at_once: bool = False) -> Iterator[None]:
        """Change the widget under its lock. The outermost change sends one snapshot."""
        with self._lock:
            self._depth += 1
            try:
                yield
            except ExplainedError as error:
                raise error.in_language(self._language) from None
            finally:
                self._depth -= 1
                if self._depth == 0 and self._open:
                    self._throttle.run_now() if at_once else self._throttle.request()

    @contextmanager
    def _reporting(self, *, at_once: bool = False) -> Iterator[None]:
        """The same, where nobody could catch an error: the widget shows it instead."""
        with self._updating(at_once=at_once):
            try:
                yield
            except ExplainedError as error:
                self._say(error.phrase, "refusal")
            except Exception:
                self._error = traceback.format_exc()

    def _publish(self) -> None:
        job = self._search.job
        self._snapshot = {
            "revision": self._revisions.number,
            "answered": dict(self._answered),
            "message": self._message,
            "error": self._error,
            "busy": job and job.label and {"label": job.label.translations(), "count": job.count},
            **self._describe(),
        }

    def _receive(self, _widget: object, content: object, buffers: Sequence[bytes]) -> None:
        with self._reporting(at_once=True):
            intent = Intent.parse(content, buffers)
            self._acknowledge(intent)
            self._author = intent.client
            try:
                self._handle(intent)
            finally:
                self._author = None

    def _acknowledge(self, intent: Intent) -> None:
        self._answered.pop(intent.client, None)
        self._answered[intent.client] = intent.serial
        if len(self._answered) > _MOST_PAGES:
            del self._answered[next(iter(self._answered))]

    def _handle(self, intent: Intent) -> None:
        handler = getattr(self, f"_intent_{intent.kind}", None)
        if handler is None:
            raise malformed("kind")
        if intent.kind in self._TABLE_INTENTS and not self._revisions.is_current(intent):
            self._say(Phrase("ui.stale"), "refusal")
        else:
            handler(intent)

    def _offer_file(self, intent: Intent, name: str, text: str) -> None:
        """A download for the page that asked, whose computer may not be the kernel's."""
        self.send({"client": intent.client, "name": name, "text": text})

    def _intent_hello(self, intent: Intent) -> None:
        if (language := intent.get("language", str)) in LANGUAGES:
            self._browser_language = language

    def _intent_cancel(self, _intent: Intent) -> None:
        self._search.cancel()

    def _intent_dismiss_error(self, _intent: Intent) -> None:
        self._error = None

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Where no kernel runs, as in an exported page, a picture stands in for the widget."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            # At once, so that the new view does not open on a table that is out of date.
            with self._updating(at_once=True):
                bundle[0]["image/svg+xml"] = self._picture()
        return bundle
