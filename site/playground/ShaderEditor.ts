import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Stage } from "molehill/agal";
import { byId, element } from "../dom.ts";
import { type Problem, statedVersion } from "./build.ts";
import { extractAgal, splitPair } from "./pasted.ts";
import { MAX_SHADER_LENGTH } from "./work.ts";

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
    "&": { fontSize: "14px", maxHeight: "var(--editor-height)" },
    "&.cm-focused": { outline: "2px solid var(--accent)", borderRadius: "4px" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
    ".cm-content": { paddingBottom: "12px", outline: "none" },
    ".cm-gutters": { background: "var(--panel)", border: "none", color: "var(--muted)", borderRadius: "10px" },
    ".cm-stepped": { background: "#ffb45433", boxShadow: "inset 3px 0 var(--accent)" },
  },
  { dark: true },
);

/** The rest are only marked in the text. */
const MOST_LISTED = 10;

const markLineAt = StateEffect.define<number | undefined>();

/** An edit takes the mark away, as the run that it belongs to is of the old text. */
const STEPPED_LINE = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const effect = effects.find((each) => each.is(markLineAt));
    if (!effect) return docChanged ? Decoration.none : marks;
    return Decoration.set(
      effect.value === undefined ? [] : Decoration.line({ class: "cm-stepped" }).range(effect.value),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror does not know that the picture covers a part of the window. The page's scroll padding does. */
const CLEAR_OF_PICTURE = EditorView.scrollHandler.of((view, { head }) => {
  requestAnimationFrame(() => {
    const { node } = view.domAtPos(Math.min(head, view.state.doc.length));
    (node instanceof Element ? node : node.parentElement)?.closest(".cm-line")?.scrollIntoView({ block: "nearest" });
  });
  return false;
});

function wordingOf({ message, errorID }: Problem): string {
  return errorID ? `${message} (Error #${errorID})` : message;
}

export interface EditorHost {
  onEdit(text: string): void;
  /** The other shader's editor. */
  partner(): ShaderEditor;
  tell(message: string, isFailure?: boolean): void;
}

/** One shader's editor, with its problems marked in the text and listed under it. */
export class ShaderEditor {
  readonly #stage: Stage;
  readonly #host: EditorHost;
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(stage: Stage, host: EditorHost) {
    this.#stage = stage;
    this.#host = host;
    this.#extensions = [
      lintGutter(),
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      AGAL,
      syntaxHighlighting(COLOURS),
      THEME,
      STEPPED_LINE,
      CLEAR_OF_PICTURE,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": `${stage} shader` }),
      EditorState.transactionFilter.of((transaction) => (this.#fits(transaction) ? transaction : [])),
      EditorView.updateListener.of((update) => update.docChanged && this.#onEdit(update)),
    ];
    this.#view = new EditorView({ parent: byId(stage), extensions: this.#extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows another work's shader, with nothing to undo. */
  open(doc: string): void {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  /** Brings a first line such as `// AGAL 2` into line with the version picker. */
  restateVersion(version: number): void {
    const at = statedVersion(this.text)?.at;
    if (at !== undefined) this.#replace(String(version), at, at + 1);
  }

  showProblems(problems: readonly Problem[]): void {
    const { state } = this.#view;
    const end = state.doc.length;
    const marks = problems.map((problem) => {
      const { span = { start: end, end }, isWarning } = problem;
      const severity = isWarning ? ("warning" as const) : ("error" as const);
      return { from: span.start, to: span.end, severity, message: wordingOf(problem) };
    });
    this.#view.dispatch(setDiagnostics(state, marks));
    const items = problems.slice(0, MOST_LISTED).map((problem) => this.#itemOf(problem));
    if (problems.length > items.length) items.push(element("li", {}, `And ${problems.length - items.length} more.`));
    byId(`${this.#stage}-problems`).replaceChildren(...items);
  }

  /** Marks a line, counting from 1, or none. */
  markStep(line: number | undefined, reveal: boolean): void {
    const { doc } = this.#view.state;
    const at = line && line <= doc.lines ? doc.line(line).from : undefined;
    const scroll = reveal && at !== undefined ? [EditorView.scrollIntoView(at)] : [];
    this.#view.dispatch({ effects: [markLineAt.of(at), ...scroll] });
  }

  #itemOf(problem: Problem): HTMLElement {
    const text = `${problem.line ? `Line ${problem.line}: ` : ""}${wordingOf(problem)}`;
    const item = element("li", { className: problem.isWarning ? "warning" : "" }, text);
    const onclick = (): void => this.#unquote(0, this.text.length);
    if (problem.isQuoted) item.append(" ", element("button", { type: "button", onclick }, "Take the AGAL out"));
    return item;
  }

  #fits({ newDoc }: Transaction): boolean {
    if (newDoc.length <= MAX_SHADER_LENGTH) return true;
    this.#host.tell(
      `That was not put in: a shader may have ${MAX_SHADER_LENGTH.toLocaleString("en")} characters.`,
      true,
    );
    return false;
  }

  #onEdit({ changes, transactions }: ViewUpdate): void {
    this.#host.onEdit(this.text);
    if (!transactions.some((transaction) => transaction.isUserEvent("input"))) return;
    const inserted: [number, number][] = [];
    changes.iterChangedRanges((_from, _to, start, end) => inserted.push([start, end]));
    if (inserted.length === 1) this.#unquote(...inserted[0]);
  }

  #unquote(from: number, to: number): void {
    const pasted = this.#view.state.sliceDoc(from, to);
    const agal = extractAgal(pasted);
    if (agal === undefined) return;
    const pair = splitPair(agal);
    if (pair) {
      this.#replace(pair[this.#stage]);
      const partner = this.#host.partner();
      partner.#replace(pair[partner.#stage]);
    } else this.#replace(`${pasted.startsWith("\n") ? "\n" : ""}${agal}${pasted.endsWith("\n") ? "\n" : ""}`, from, to);
    const result = pair ? "Both shaders were taken out of their quotes" : "The AGAL was taken out of its quotes";
    this.#host.tell(`${result}. Undo brings back the text as it was.`);
  }

  /** An edit that is undone by itself. */
  #replace(insert: string, from: number = 0, to: number = this.#view.state.doc.length): void {
    this.#view.dispatch({ changes: { from, to, insert }, annotations: isolateHistory.of("full") });
  }
}
