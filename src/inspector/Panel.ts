import type { Context3D } from "../flash/display3D/Context3D.ts";
import type { Movie } from "../player/Movie.ts";
import { element, type Rows, showRows } from "./dom.ts";
import { type Capture, MAX_STEPS, Recorder } from "./Recorder.ts";
import { StepList } from "./StepList.ts";
import { StepView, section } from "./StepView.ts";
import { Names } from "./settings.ts";
import { STYLES } from "./styles.ts";
import { count } from "./words.ts";

/** How often, in milliseconds, it counts resources and looks for a movie's contexts, which come and go. */
const POLL_INTERVAL = 250;

const ENDINGS: Readonly<Record<Capture["end"], string>> = {
  present: "",
  error: " An error ended it.",
  limit: ` Only the first ${count(MAX_STEPS, "step")} are kept.`,
};

function describeBytes(bytes: number): string {
  return `${(bytes / 1024).toLocaleString("en", { maximumFractionDigits: 1 })} KiB`;
}

function resourceRows(context: Context3D | undefined): Rows {
  const kinds = new Map<string, { number: number; bytes: number }>();
  for (const { kind, bytes } of context?.$core.ledger.live ?? []) {
    const sum = kinds.get(kind) ?? { number: 0, bytes: 0 };
    kinds.set(kind, { number: sum.number + 1, bytes: sum.bytes + bytes });
  }
  const rows = Array.from(kinds, ([kind, { number, bytes }]) => [kind, `${number} (${describeBytes(bytes)})`]);
  return { ...Object.fromEntries(rows.sort()), Total: describeBytes(context?.totalGPUMemory ?? 0) };
}

function describeCapture({ frame, steps, end }: Capture): string {
  const draws = steps.filter((step) => step.kind === "draw");
  const triangles = draws.reduce((sum, draw) => sum + (draw.refusal ? 0 : draw.triangles * (draw.instances || 1)), 0);
  const amounts = [
    count(steps.length - draws.length, "clear"),
    count(draws.length, "draw"),
    count(triangles, "triangle"),
  ];
  return `Frame ${frame + 1}: ${amounts.join(", ")}.${ENDINGS[end]}`;
}

/** The inspector's window: it captures frames of one context, and shows a step of the latest. */
export class Panel {
  readonly element: HTMLElement = element("div", { role: "region", ariaLabel: "Frame inspector" });
  readonly #movie: Movie | undefined;
  readonly #findContexts: () => readonly (Context3D | null)[];
  readonly #names: Names = new Names();
  readonly #layer: HTMLSelectElement = element("select", { ariaLabel: "Stage3D", onchange: () => this.capture() });
  readonly #pause: HTMLElement = element("button", { type: "button", onclick: () => this.#togglePause() });
  readonly #status: HTMLElement = element("p", { className: "status", role: "status" });
  readonly #list: StepList = new StepList((index) => this.#select(index));
  readonly #view: StepView = new StepView();
  readonly #resources: HTMLElement = element("dl", { className: "resources" });
  readonly #timer: number = window.setInterval(() => this.#poll(), POLL_INTERVAL);
  #context: Context3D | undefined;
  #recorder: Recorder | undefined;
  #isWaiting: boolean = false;
  #capture: Capture | undefined;
  #selected: number = 0;
  #shownResources: string = "";

  constructor(subject: Movie | Context3D, onClose: () => void) {
    this.#movie = "stage" in subject ? subject : undefined;
    this.#findContexts = () =>
      "stage" in subject ? subject.stage.stage3Ds.map(({ context3D }) => context3D) : [subject];
    this.#pause.hidden = !this.#movie;
    this.#layer.append(...this.#findContexts().map((_, slot) => new Option(`Layer ${slot}`)));

    const root = this.element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [new CSSStyleSheet()];
    root.adoptedStyleSheets[0].replaceSync(STYLES);
    const header = element(
      "header",
      {},
      element("h2", {}, "Inspector"),
      element("button", { type: "button", ariaLabel: "Previous step", onclick: () => this.#moveBy(-1) }, "‹"),
      element("button", { type: "button", ariaLabel: "Next step", onclick: () => this.#moveBy(1) }, "›"),
      this.#layer,
      this.#pause,
      element("button", { type: "button", onclick: () => this.capture() }, "Capture"),
      element("button", { type: "button", ariaLabel: "Close", onclick: onClose }, "×"),
    );
    root.append(
      header,
      this.#status,
      this.#list.element,
      this.#view.element,
      section("Live resources", this.#resources),
    );
    this.element.onkeydown = (event) => {
      // A movie may listen on the whole page, and the arrow keys here are not meant for it.
      event.stopPropagation();
      if (event.key === "Escape") onClose();
    };
  }

  /** Records the next frame. A paused movie is made to play one. */
  capture(): void {
    this.#isWaiting = true;
    this.#recorder?.stop();
    this.#recorder = undefined;
    this.#poll();
    if (this.#movie && !this.#movie.playing) this.#movie.step();
    if (this.#isWaiting) this.#poll();
  }

  dispose(): void {
    window.clearInterval(this.#timer);
    this.#recorder?.stop();
    this.element.remove();
  }

  #select(index: number): void {
    this.#selected = index;
    this.#showStep();
    if (this.#capture && !this.#capture.isDetailed(index)) this.capture();
  }

  #moveBy(steps: number): void {
    if (this.#capture?.steps[this.#selected + steps]) this.#select(this.#selected + steps);
  }

  #togglePause(): void {
    if (this.#movie?.playing) this.#movie.pause();
    else this.#movie?.play();
    this.#poll();
  }

  #chooseContext(): Context3D | undefined {
    const contexts = this.#findContexts().map((context) => (context?.$core.ended ? null : context));
    for (const [slot, context] of contexts.entries()) this.#layer.options[slot].disabled = !context;
    if (!contexts[this.#layer.selectedIndex]) this.#layer.selectedIndex = contexts.findIndex(Boolean);
    this.#layer.hidden = contexts.filter(Boolean).length < 2;
    return contexts[this.#layer.selectedIndex] ?? undefined;
  }

  #poll(): void {
    const context = this.#chooseContext();
    if (this.#isWaiting && (context !== this.#context || !this.#recorder)) {
      this.#recorder?.stop();
      this.#recorder = context && new Recorder(context.$core, this.#names, this.#selected, (made) => this.#show(made));
    }
    this.#context = context;
    const absence = this.#movie ? "Waiting for the movie to create a Context3D…" : "The context has been disposed.";
    if (this.#isWaiting) setText(this.#status, context ? "Waiting for the next frame to be presented…" : absence);
    setText(this.#pause, this.#movie?.playing ? "Pause" : "Play");

    const rows = resourceRows(context);
    if (JSON.stringify(rows) !== this.#shownResources) showRows(this.#resources, rows);
    this.#shownResources = JSON.stringify(rows);
  }

  #show(capture: Capture): void {
    this.#isWaiting = false;
    this.#recorder = undefined;
    // A frame begins with a clear, whose picture is blank.
    if (!this.#capture && capture.steps[0]?.kind === "clear" && capture.isDetailed(1)) this.#selected = 1;
    this.#capture = capture;
    this.#selected = Math.max(0, Math.min(this.#selected, capture.steps.length - 1));
    this.#status.textContent = describeCapture(capture);
    this.#showStep();
  }

  #showStep(): void {
    const steps = this.#capture?.steps ?? [];
    this.#list.show(steps, this.#selected);
    this.#view.show(steps, this.#selected);
  }
}

/** Leaves equal text alone, so that a screen reader does not read it again. */
function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
