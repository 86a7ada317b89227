// The text editor of the scene view.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";

/** @type {(parent: Element, label: string, onEdit: (text: string) => void) => {show: (text: string, faultyLine?: number) => void}} */
export function editor(parent, label, onEdit) {
  const fault = new Compartment();
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(), history(), keymap.of([...defaultKeymap, ...historyKeymap]), EditorView.lineWrapping, fault.of([]),
      EditorView.contentAttributes.of({ "aria-labelledby": label, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((it) => it.docChanged && !it.isUserEvent("show"))) onEdit(state.doc.toString());
      }),
    ],
  });

  return {
    show(text, faultyLine) {
      const doc = view.state.toText(text);
      if (!doc.eq(view.state.doc)) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: doc }, userEvent: "show" });
      const marks = faultyLine ? [Decoration.line({ class: "faulty" }).range(doc.line(Math.min(faultyLine, doc.lines)).from)] : [];
      view.dispatch({ effects: fault.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
    },
  };
}
