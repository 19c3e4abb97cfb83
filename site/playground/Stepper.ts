import type { FragmentResult, Stage } from "molehill/agal";
import { byId, element } from "../gallery/dom.ts";
import { HEIGHT, WIDTH } from "./inputs.ts";
import type { Frame } from "./Preview.ts";
import { Replay, type Run } from "./replay.ts";

export interface StepperHost {
  /** Stops the model, and returns the frame on show unless the shaders have errors. */
  freeze(): Frame | undefined;
  colorAt(frame: Frame, x: number, y: number): number[] | undefined;
  /** Marks a line of one shader and none of the other. */
  markLine(stage: Stage, line: number | undefined): void;
}

const INVITATION = "Click the model, or press Start, to follow one pixel or vertex through its shader.";

function printNumber(value: number): string {
  const size = Math.abs(value);
  return size >= 1e5 || (size > 0 && size < 1e-3) ? value.toExponential(1) : String(Number(value.toPrecision(4)));
}

function swatch(color: readonly number[]): (Node | string)[] {
  const square = element("span", { className: "swatch" });
  square.style.background = `rgb(${color})`;
  return [square, color.join(", ")];
}

/** The value of a number field, brought within `0..count - 1`. */
function readWhole(field: HTMLInputElement, count: number): number {
  field.max = String(count - 1);
  field.valueAsNumber = Math.min(Math.max(Math.round(field.valueAsNumber) || 0, 0), count - 1);
  return field.valueAsNumber;
}

/** Follows one vertex or pixel through its shader, showing the registers after each instruction. */
export class Stepper {
  readonly #host: StepperHost;
  readonly #subject: HTMLSelectElement = byId("subject");
  readonly #x: HTMLInputElement = byId("x");
  readonly #y: HTMLInputElement = byId("y");
  readonly #number: HTMLInputElement = byId("number");
  readonly #position: HTMLInputElement = byId("position");
  #replay: Replay | undefined;
  #run: Run | undefined;

  constructor(host: StepperHost) {
    this.#host = host;
    byId("start").onclick = () => this.start();
    for (const field of [this.#x, this.#y, this.#number]) field.onchange = () => this.start();
    this.#subject.onchange = () => this.pick(this.#x.valueAsNumber || 0, this.#y.valueAsNumber || 0);
    this.#position.oninput = () => this.#moveBy(0);
    byId("back").onclick = () => this.#moveBy(-1);
    byId("next").onclick = () => this.#moveBy(1);
    this.stop();
  }

  get isActive(): boolean {
    return this.#replay !== undefined;
  }

  get #stage(): Stage {
    return this.#subject.value as Stage;
  }

  /** Starts on a pixel, or on the vertex nearest to it. */
  pick(x: number, y: number): void {
    this.#x.valueAsNumber = x;
    this.#y.valueAsNumber = y;
    if (this.#stage === "vertex") this.#number.valueAsNumber = this.#freeze()?.vertexNear(x, y) ?? 0;
    this.start();
  }

  start(): void {
    const replay = this.#freeze();
    if (!replay) this.#show(undefined, "Put the errors right first.");
    else if (this.#stage === "vertex") this.#startVertex(replay, readWhole(this.#number, replay.vertexCount));
    else this.#startPixel(replay, readWhole(this.#x, WIDTH), readWhole(this.#y, HEIGHT));
  }

  stop(): void {
    this.#replay = undefined;
    this.#show(undefined, INVITATION);
  }

  #freeze(): Replay | undefined {
    const frame = this.#host.freeze();
    if (frame && frame !== this.#replay?.frame) this.#replay = new Replay(frame);
    return frame && this.#replay;
  }

  #startVertex(replay: Replay, number: number): void {
    const run = replay.runVertex(number);
    byId("outcome").replaceChildren(`It lands at x ${run.place[0].toFixed(1)}, y ${run.place[1].toFixed(1)}.`);
    this.#show(run, `Vertex ${number}, of 0 to ${replay.vertexCount - 1}.`);
  }

  #startPixel(replay: Replay, x: number, y: number): void {
    const run = replay.runPixel(x, y);
    const { oc } = (run?.result ?? {}) as Partial<FragmentResult>;
    const color = oc?.slice(0, 3).map((value) => Math.round(255 * Math.min(Math.max(value, 0), 1)) || 0);
    const computed = color ? ["It ends as ", ...swatch(color)] : ["It is discarded"];
    const drawn = this.#host.colorAt(replay.frame, x, y);
    byId("outcome").replaceChildren(...computed, ...(drawn ? [". The GPU drew ", ...swatch(drawn)] : []), ".");
    this.#show(run, run ? `The pixel at ${x}, ${y}.` : `No triangle covers ${x}, ${y}. Pick a pixel on the model.`);
  }

  #show(run: Run | undefined, status: string): void {
    this.#run = run;
    const marker = byId("marker");
    byId("status").textContent = status;
    byId("run").hidden = marker.hidden = !run;
    if (run) {
      marker.style.left = `${(100 * run.place[0]) / WIDTH}%`;
      marker.style.top = `${(100 * run.place[1]) / HEIGHT}%`;
      this.#position.max = String(run.trace.length - 1);
    }
    this.#moveBy(0);
  }

  #moveBy(steps: number): void {
    this.#position.valueAsNumber += steps;
    const at = this.#position.valueAsNumber;
    this.#host.markLine(this.#stage, this.#run?.trace[at].line);
    if (!this.#run) return;

    const { trace, inputs } = this.#run;
    const { line, instruction, registers, wrote, killed } = trace[at];
    const before = trace[at - 1]?.registers;
    byId("instruction").textContent = `After line ${line}: ${instruction}${killed ? " (discarded)" : ""}`;
    const rows = Object.entries({ ...registers, ...inputs }).map(([name, lanes]) => {
      const cells = lanes.map((value, lane) => {
        const className = name === wrote && value !== before?.[name]?.[lane] ? "changed" : "";
        return element("td", { className, title: String(value) }, printNumber(value));
      });
      return element(
        "tr",
        { className: name === wrote ? "wrote" : "" },
        element("th", { scope: "row" }, name),
        ...cells,
      );
    });
    byId("registers").replaceChildren(...rows);
  }
}
