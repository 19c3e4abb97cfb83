import { append } from "./dom.ts";

const STYLE =
  "position:absolute;z-index:1;left:0;right:0;max-height:100%;box-sizing:border-box;overflow:auto;margin:0;" +
  "padding:8px 12px;background:#400e;color:#fff;font:13px/1.4 monospace;text-align:left;white-space:pre-wrap;" +
  "overflow-wrap:anywhere;user-select:text;-webkit-user-select:text;";

/** The first errors explain the later ones. */
const MOST_MESSAGES = 3;

/** Shows errors as text along an edge of the movie, each once. */
export class ErrorBanner {
  readonly #parent: HTMLElement;
  readonly #edge: string;
  readonly #lines: Map<string, Text> = new Map();
  #element: HTMLElement | null = null;

  constructor(parent: HTMLElement, edge: "top" | "bottom" = "bottom") {
    this.#edge = edge;
    this.#parent = parent;
  }

  /** Gives a function that takes the message down, after which it may be shown again. */
  show(message: string): () => void {
    if (this.#lines.size < MOST_MESSAGES && !this.#lines.has(message)) {
      const line = new Text(`${message}\n`);
      this.#lines.set(message, line);
      this.#element ??= this.#create();
      this.#element.append(line);
    }
    return () => {
      this.#lines.get(message)?.remove();
      this.#lines.delete(message);
      if (![...this.#lines.values()].some(({ parentNode }) => parentNode === this.#element)) this.#dismiss();
    };
  }

  #create(): HTMLElement {
    const element = append(this.#parent, "div", `${STYLE}${this.#edge}:0;`);
    element.role = "alert";
    const close = append(element, "button", "float:right;margin-left:12px;font:inherit;");
    close.textContent = "Dismiss";
    close.onclick = () => this.#dismiss();
    return element;
  }

  #dismiss(): void {
    this.#element?.remove();
    this.#element = null;
  }
}

export function describeError(error: unknown): string {
  return error instanceof Error && "hint" in error ? `${error}\nHint: ${error.hint}` : String(error);
}
