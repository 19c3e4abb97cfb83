import type { Stage } from "molehill/agal";
import { byId, element } from "../dom.ts";
import { HEIGHT, toByte, WIDTH } from "./constants.ts";
import { type Frame, SAMPLES_PER_PIXEL } from "./Preview.ts";
import { Replay, type Run } from "./replay.ts";

export interface StepperHost {
  /** Stops the model, and returns the frame on show, or a sentence on why the work has none. */
  freeze(): Frame | string;
  colorAt(frame: Frame, x: number, y: number): number[] | undefined;
  /** Marks a line of one shader and none of the other, and with `reveal` scrolls to it. */
  markLine(stage: Stage, line: number | undefined, reveal: boolean): void;
}

const INVITATION = "Click the model, or press Start, to follow one pixel or vertex through its shader.";

/** Of 255: what rounding alone can make of a colour. */
const ROUNDING = 1;

const ON_EDGE =
  `The pixel is on a triangle's edge, where antialiasing blends ${SAMPLES_PER_PIXEL} samples: some of them fall on ` +
  "another triangle or on the background. The stepper follows only the centre.";
const IMPRECISE =
  "They differ because a GPU filters textures, interpolates and rounds with less precision than the stepper, " +
  "and has its own answers where a result is undefined.";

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
  #isActive: boolean = false;
  #replay: Replay | undefined;
  #run: Run | undefined;

  constructor(host: StepperHost) {
    this.#host = host;
    byId("start").onclick = () => this.#start();
    for (const field of [this.#x, this.#y, this.#number]) field.onchange = () => this.#start();
    this.#subject.onchange = () => this.#pick(this.#x.valueAsNumber || 0, this.#y.valueAsNumber || 0);
    this.#position.oninput = () => this.#moveBy(0);
    byId("back").onclick = () => this.#moveBy(-1);
    byId("next").onclick = () => this.#moveBy(1);
    byId("stop").onclick = () => this.stop();
    const canvas = byId("canvas");
    canvas.onclick = ({ offsetX, offsetY }) =>
      this.#pick(
        Math.floor((offsetX * WIDTH) / canvas.clientWidth),
        Math.floor((offsetY * HEIGHT) / canvas.clientHeight),
      );
    this.stop();
  }

  get #stage(): Stage {
    return this.#subject.value as Stage;
  }

  /** Follows the same pixel or vertex again, once the frame has changed. */
  refresh(): void {
    if (!this.#isActive) return;
    const replay = this.#freeze();
    if (typeof replay === "string") this.#show(undefined, `There is nothing to step through. ${replay}`);
    else if (this.#stage === "vertex") this.#startVertex(replay, readWhole(this.#number, replay.vertexCount));
    else this.#startPixel(replay, readWhole(this.#x, WIDTH), readWhole(this.#y, HEIGHT));
  }

  stop(): void {
    this.#isActive = false;
    this.#replay = undefined;
    this.#position.value = "0";
    this.#show(undefined, INVITATION);
  }

  /** Starts on a pixel, or on the vertex nearest to it. */
  #pick(x: number, y: number): void {
    this.#x.valueAsNumber = x;
    this.#y.valueAsNumber = y;
    const replay = this.#stage === "vertex" && this.#freeze();
    if (replay instanceof Replay) this.#number.valueAsNumber = replay.vertexNear(x, y);
    this.#start();
  }

  #start(): void {
    this.#isActive = true;
    this.refresh();
    this.#moveBy(0);
  }

  #freeze(): Replay | string {
    const frame = this.#host.freeze();
    if (typeof frame === "string") return frame;
    if (frame !== this.#replay?.frame) this.#replay = new Replay(frame);
    return this.#replay;
  }

  #startVertex(replay: Replay, number: number): void {
    const run = replay.runVertex(number);
    const [x, y] = run.place;
    const isShown = x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT;
    byId("outcome").replaceChildren(
      isShown ? `It lands at x ${x.toFixed(1)}, y ${y.toFixed(1)}.` : "It does not land in the picture.",
    );
    this.#show(run, `Vertex ${number}, of 0 to ${replay.vertexCount - 1}.`);
  }

  #startPixel(replay: Replay, x: number, y: number): void {
    const run = replay.runPixel(x, y);
    if (!run) {
      const advice = replay.isOnEdge(x, y) ? "Its colour comes from antialiasing." : "Pick a pixel on the model.";
      this.#show(undefined, `No triangle covers the centre of ${x}, ${y}. ${advice}`);
      return;
    }
    const color = run.result.oc?.slice(0, 3).map(toByte);
    const drawn = this.#host.colorAt(replay.frame, x, y);
    const outcome = byId("outcome");
    outcome.replaceChildren(...(color ? ["It ends as ", ...swatch(color), "."] : ["It is discarded."]));
    if (drawn) outcome.append(" The GPU drew ", ...swatch(drawn), ".");
    if (drawn && color?.some((value, channel) => Math.abs(value - drawn[channel]) > ROUNDING)) {
      outcome.append(element("span", { className: "reason" }, ` ${replay.isOnEdge(x, y) ? ON_EDGE : IMPRECISE}`));
    }
    this.#show(run, `The pixel at ${x}, ${y}.`);
  }

  #show(run: Run | undefined, status: string): void {
    this.#run = run;
    const marker = byId("marker");
    byId("status").textContent = status;
    byId("stepper").classList.toggle("active", this.#isActive);
    byId("stop").hidden = !this.#isActive;
    byId("run").hidden = !run;
    marker.hidden = !run?.place.every(Number.isFinite);
    if (run) {
      marker.style.left = `${(100 * run.place[0]) / WIDTH}%`;
      marker.style.top = `${(100 * run.place[1]) / HEIGHT}%`;
      this.#position.max = String(run.trace.length - 1);
    }
    // An edit brings us here too, and must not scroll the editor away from the cursor.
    this.#showStep(false);
  }

  #moveBy(steps: number): void {
    this.#position.valueAsNumber += steps;
    this.#showStep(true);
  }

  #showStep(reveal: boolean): void {
    const at = this.#position.valueAsNumber;
    this.#host.markLine(this.#stage, this.#run?.trace[at].line, reveal);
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
