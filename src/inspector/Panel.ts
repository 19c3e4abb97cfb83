import { element } from "../element.ts";
import type { Context3D } from "../flash/display3D/Context3D.ts";
import { contextWatchers } from "../flash/display3D/context/ContextProvider.ts";
import type { Movie } from "../player/Movie.ts";
import { showsNothing } from "./explain.ts";
import { takeBackBuffer } from "./picture.ts";
import { MAX_STEPS, Recorder } from "./Recorder.ts";
import { type Rows, showRows } from "./rows.ts";
import { StepList } from "./StepList.ts";
import { StepView, section } from "./StepView.ts";
import { Names } from "./settings.ts";
import type { Capture } from "./steps.ts";
import { PAGE_STYLES, STYLES } from "./styles.ts";
import { count } from "./words.ts";

/** How often, in milliseconds, it counts resources and looks at a frame that has not ended. */
const POLL_INTERVAL = 250;

/** How many polls it waits for a first call, and for the end of a frame whose calls keep coming. */
const PATIENCE = 4;

const ENDINGS: Readonly<Record<Capture["end"], string>> = {
  present: "",
  error: " An error ended it.",
  limit: ` Only the first ${count(MAX_STEPS, "step")} are kept.`,
  unpresented: " The program went on without calling present, so none of this reached the screen.",
  open: " These are the calls so far. present has not been called, so none of this is on screen.",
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

function describeCapture({ frame, steps, end, refusal }: Capture): string {
  const draws = steps.filter((step) => step.kind === "draw");
  const triangles = draws.reduce((sum, draw) => sum + (draw.refusal ? 0 : draw.triangles * (draw.instances || 1)), 0);
  const amounts = [
    count(steps.length - draws.length, "clear"),
    count(draws.length, "draw"),
    count(triangles, "triangle"),
  ];
  const isBlank = draws.length > 0 && draws.every((draw) => draw.refusal || showsNothing(draw));
  const notes = `${ENDINGS[end]}${refusal ? ` ${refusal}` : ""}${isBlank && end !== "error" ? " No draw shows anything." : ""}`;
  return `Frame ${frame + 1}: ${amounts.join(", ")}.${notes}`;
}

function describeSilence({ $core: { frame } }: Context3D): string {
  if (frame === 0) return "The program has not cleared, drawn or presented since the inspector opened.";
  return (
    `The program has stopped drawing, after ${count(frame, "frame")}. This is its back buffer. ` +
    "To see the calls, have the inspector open from the start, as --inspector does."
  );
}

function styleSheet(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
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
  readonly #timer: number = window.setInterval(() => this.#tick(), POLL_INTERVAL);
  readonly #room: CSSStyleSheet = styleSheet(PAGE_STYLES);
  readonly #onContext = (): void => this.#poll();
  #context: Context3D | undefined;
  #recorder: Recorder | undefined;
  #isWaiting: boolean = false;
  /** How many polls have found no call, and how many have found more calls. */
  #waited = { idle: 0, busy: 0, steps: 0 };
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
    root.adoptedStyleSheets = [styleSheet(STYLES)];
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
    contextWatchers.add(this.#onContext);
    root.append(
      element("button", { type: "button", className: "unfold", onclick: () => this.capture() }, "Inspector"),
      header,
      this.#status,
      this.#list.element,
      this.#view.element,
      section("Live resources", this.#resources),
    );
    this.element.onkeydown = (event) => {
      if (this.element.hasAttribute("data-folded")) return;
      // A movie may listen on the whole page, and the arrow keys here are not meant for it.
      event.stopPropagation();
      if (event.key === "Escape") onClose();
    };
  }

  /** Shows the panel, and records the next frame. */
  watch(): void {
    this.#setFolded(false);
    this.#stopRecording();
    this.#isWaiting = true;
    this.#waited.steps = 0;
    this.#poll();
  }

  /** As `watch`, and a paused movie is made to play a frame. */
  capture(): void {
    this.watch();
    if (this.#movie && !this.#movie.playing) this.#movie.step();
  }

  /** Leaves only a button, which brings the panel back with its capture. */
  fold(): void {
    this.#stopRecording();
    this.#setFolded(true);
  }

  dispose(): void {
    this.fold();
    window.clearInterval(this.#timer);
    contextWatchers.delete(this.#onContext);
    this.element.remove();
  }

  #setFolded(isFolded: boolean): void {
    this.element.toggleAttribute("data-folded", isFolded);
    const others = document.adoptedStyleSheets.filter((sheet) => sheet !== this.#room);
    const floats = !isFolded && !this.element.hasAttribute("data-docked");
    const isOpening = floats && others.length === document.adoptedStyleSheets.length;
    document.adoptedStyleSheets = floats ? [...others, this.#room] : others;
    if (isOpening) this.#movie?.element.scrollIntoView({ block: "nearest" });
  }

  #stopRecording(): void {
    this.#recorder?.stop();
    this.#recorder = undefined;
    this.#isWaiting = false;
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
      const host = { captured: (made: Capture) => this.#show(made), learned: () => this.#relabel() };
      this.#recorder = context && new Recorder(context.$core, this.#names, this.#selected, host);
      if (context) {
        this.#waited = { idle: 0, busy: 0, steps: 0 };
        setText(this.#status, "Waiting for the next frame…");
      }
    }
    this.#context = context;
    const absence = this.#movie ? "Waiting for the movie to create a Context3D…" : "The context has been disposed.";
    if (this.#isWaiting && !context && !this.#waited.steps) setText(this.#status, absence);
    setText(this.#pause, this.#movie?.playing ? "Pause" : "Play");

    const rows = resourceRows(context);
    if (JSON.stringify(rows) !== this.#shownResources) showRows(this.#resources, rows);
    this.#shownResources = JSON.stringify(rows);
  }

  /** A program may draw once, never present, or throw in every frame. What there is, is shown. */
  #tick(): void {
    const recorder = this.#recorder;
    const waited = this.#waited;
    const soFar = recorder?.open;
    if (soFar && soFar.steps.length > waited.steps) {
      waited.steps = soFar.steps.length;
      if (++waited.busy < PATIENCE) this.#show(soFar);
      else recorder?.finish("unpresented");
    } else if (soFar?.steps.length === 0 && ++waited.idle === PATIENCE) this.#showSilence(soFar);
    this.#poll();
  }

  #showSilence({ refusal }: Capture): void {
    const context = this.#context as Context3D;
    if (refusal) setText(this.#status, `Nothing has been drawn. ${refusal}`);
    else if (this.#capture) {
      const lack = this.#capture.steps[this.#selected]?.detail ? "" : " It kept no pictures of this step.";
      setText(this.#status, `No frame has come since this one. ${describeCapture(this.#capture)}${lack}`);
    } else {
      setText(this.#status, describeSilence(context));
      const picture = context.$core.frame > 0 && !context.$core.ended && takeBackBuffer(context.$core);
      if (picture) this.#view.showAlone(picture);
    }
  }

  #relabel(): void {
    this.#list.relabel();
    if (this.#capture && !this.#isWaiting) setText(this.#status, describeCapture(this.#capture));
  }

  #show(capture: Capture): void {
    if (capture.end !== "open") this.#stopRecording();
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
