import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Diagnostic, Stage } from "molehill/agal";
import { byId, element } from "../gallery/dom.ts";

const AGAL = StreamLanguage.define({
  languageData: { commentTokens: { line: "//" } },
  token(stream) {
    const startsLine = stream.pos === stream.string.search(/\S/);
    if (stream.match(/\/\/.*/)) return "comment";
    if (stream.match(/<[^>]*>?/)) return "string";
    if (stream.match(/\.\w*/)) return null;
    if (stream.match(/\w+/)) return startsLine ? "keyword" : "variableName";
    stream.next();
    return null;
  },
});

// The classes of the gallery's listings.
const COLOURS = HighlightStyle.define([
  { tag: tags.comment, class: "comment" },
  { tag: tags.string, class: "string" },
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.variableName, class: "name" },
]);

const THEME = EditorView.theme(
  {
    "&": { fontSize: "14px", maxHeight: "60vh" },
    "&.cm-focused": { outline: "2px solid var(--accent)", borderRadius: "4px" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
    ".cm-content": { paddingBottom: "12px", outline: "none" },
    ".cm-gutters": { background: "var(--panel)", border: "none", color: "var(--muted)", borderRadius: "10px" },
    ".cm-stepped": { background: "#ffb45433", boxShadow: "inset 3px 0 var(--accent)" },
  },
  { dark: true },
);

function wordingOf({ message, errorID }: Diagnostic): string {
  return errorID ? `${message} (Error #${errorID})` : message;
}

/** One shader's editor, with its problems marked in the text and listed under it. */
export class ShaderEditor {
  readonly #view: EditorView;
  readonly #problems: HTMLElement;
  readonly #steppedLine: Compartment = new Compartment();

  constructor(stage: Stage, onChange: () => void) {
    this.#problems = byId(`${stage}-problems`);
    this.#view = new EditorView({
      parent: byId(stage),
      extensions: [
        lintGutter(),
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        AGAL,
        syntaxHighlighting(COLOURS),
        THEME,
        this.#steppedLine.of([]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": `${stage} shader` }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** It is an edit like any other, so undo brings the old text back. */
  set text(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  showProblems(problems: readonly Diagnostic[]): void {
    const { state } = this.#view;
    const end = state.doc.length;
    const marks = problems.map((problem) => {
      const { span = { start: end, end } } = problem;
      return { from: span.start, to: span.end, severity: "error" as const, message: wordingOf(problem) };
    });
    this.#view.dispatch(setDiagnostics(state, marks));
    const items = problems.map((problem) => `${problem.line ? `Line ${problem.line}: ` : ""}${wordingOf(problem)}`);
    this.#problems.replaceChildren(...items.map((item) => element("li", {}, item)));
  }

  /** Marks a line, counting from 1, or none. */
  markStep(line: number | undefined): void {
    const { doc } = this.#view.state;
    const marks =
      line && line <= doc.lines ? [Decoration.line({ class: "cm-stepped" }).range(doc.line(line).from)] : [];
    this.#view.dispatch({ effects: this.#steppedLine.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
  }
}
