import type { AnyWidget, Host } from "@anywidget/types";
import { changeDetector } from "./dom";
import { restorePreferences } from "./preferences";
import type { Download, Snapshot } from "./protocol";
import { isSuccessor, replacement } from "./replacement";
import { browserLanguage, Session, today } from "./session";
import { download } from "./transfer";
import { View } from "./view";
import "./base.css";
import "./controls.css";

interface Definition<S extends Snapshot, Shared> {
  name: string;
  /** The traits that the browser remembers, with their defaults. */
  preferences?: Record<string, unknown>;
  /** The other traits that the page shows. */
  switches?: string[];
  /** Makes what all views of one widget share. */
  share: (session: Session<S>) => Shared;
  /** What Python should hear when the widget first appears. */
  greeting?: (shared: Shared, session: Session<S>) => Promise<object>;
  draw: (view: View<S>, shared: Shared, host: Host) => void;
}

export function defineWidget<S extends Snapshot, Shared>(
  definition: Definition<S, Shared>,
): AnyWidget {
  const preferences = { language: null, theme: null, ...definition.preferences };
  return () => {
    let session: Session<S>;
    let shared: Shared;
    let greeting: Promise<void> | undefined;
    let wasShown = false;

    async function greet(): Promise<void> {
      session.askWhileOwed();
      restorePreferences(session, preferences);
      const hello = { kind: "hello", language: browserLanguage(), today: today() };
      session.tell({ ...hello, ...(await definition.greeting?.(shared, session)) });
    }

    /** Only Python can tell whether this page ran the cell, or just looks on. */
    function greetIfAdmitted(): void {
      session.listen("change:_snapshot", () => {
        if (session.snapshot.admitted === session.client) greeting ??= greet();
      });
      session.tell({ kind: "knock" });
    }

    async function parts(el: Element, host: Host, signal: AbortSignal): Promise<Element[]> {
      if (session.snapshot.replaced) return [replacement(session, host, signal, wasShown)];
      if (!isSuccessor(el)) greeting ??= greet();
      else if (!wasShown) greetIfAdmitted();
      wasShown = true;
      await greeting;
      if (signal.aborted) return [];
      const view = new View(session, definition.name, signal);
      definition.draw(view, shared, host);
      return [view.root, view.exit];
    }

    return {
      initialize({ model, signal }) {
        session = new Session(model, signal);
        session.listen("msg:custom", (file: Download) => {
          if (file.client === session.client) download(file.name, file.text);
        });
        for (const trait of [...Object.keys(preferences), ...(definition.switches ?? [])]) {
          session.listen(`change:${trait}`, () => session.changed());
        }
        shared = definition.share(session);
      },
      render({ el, signal, host }) {
        const differs = changeDetector();
        let showing: AbortController | undefined;
        session.watch(async () => {
          if (!differs([session.snapshot.replaced])) return;
          showing?.abort();
          showing = new AbortController();
          const own = showing.signal;
          const shown = await parts(el, host, AbortSignal.any([signal, own]));
          if (own.aborted) return;
          el.append(...shown);
          own.addEventListener("abort", () => {
            for (const part of shown) part.remove();
          });
        }, signal);
      },
    };
  };
}
