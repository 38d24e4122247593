import type { AnyWidget, Host } from "@anywidget/types";
import { restorePreferences } from "./preferences";
import type { Snapshot } from "./protocol";
import { browserLanguage, Session, today } from "./session";
import { View } from "./view";
import "./base.css";
import "./controls.css";

interface Definition<S extends Snapshot, Shared> {
  name: string;
  /** The traits that the browser remembers, with their defaults. */
  preferences?: Record<string, unknown>;
  /** Makes what all views of one widget share. */
  share: (session: Session<S>) => Shared;
  /** What Python should hear when the widget first appears. */
  greeting?: (shared: Shared) => object;
  draw: (view: View<S>, shared: Shared, host: Host) => void;
}

export function defineWidget<S extends Snapshot, Shared>(
  definition: Definition<S, Shared>,
): AnyWidget {
  return () => {
    let session: Session<S>;
    let shared: Shared;
    let greeted = false;
    return {
      initialize({ model, signal }) {
        session = new Session(model, signal);
        shared = definition.share(session);
      },
      render({ el, signal, host }) {
        if (!greeted) {
          greeted = true;
          restorePreferences(session, { language: null, theme: null, ...definition.preferences });
          const hello = { kind: "hello", language: browserLanguage(), today: today() };
          session.tell({ ...hello, ...definition.greeting?.(shared) });
        }
        const view = new View(session, definition.name, signal);
        definition.draw(view, shared, host);
        el.append(view.root);
      },
    };
  };
}
