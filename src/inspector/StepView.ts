import type { LinkedProgram } from "../../agal/link.ts";
import { CONSTANT, registerName, type Stage } from "../../agal/registers.ts";
import { printInstruction } from "../../agal/text/print.ts";
import { element } from "../element.ts";
import { explain } from "./explain.ts";
import { PictureView } from "./PictureView.ts";
import type { Picture } from "./picture.ts";
import { type Rows, showRows } from "./rows.ts";
import { tabulate } from "./settings.ts";
import type { Detail, Draw, Step } from "./steps.ts";
import { printLanes } from "./words.ts";

type DrawStep = Step & Draw;

const STAGES: readonly Stage[] = ["vertex", "fragment"];

const isDraw = (step: Step): step is DrawStep => step.kind === "draw";

function stateRows({ target, firstIndex, settings }: DrawStep): Rows {
  return { Target: target, "First index": `${firstIndex}`, ...tabulate(settings) };
}

function shaderRows(linked: LinkedProgram | undefined): Rows {
  const listing = (stage: Stage): string | undefined =>
    linked?.[stage].program.instructions.map((instruction) => printInstruction(instruction, stage)).join("\n");
  return { Vertex: listing("vertex"), Fragment: listing("fragment") };
}

/** The constants that a program reads. One that reads through an index may reach any that is not zero. */
function constantRows(linked: LinkedProgram, { constants }: Detail): Rows {
  const rows: Record<string, string> = {};
  for (const stage of STAGES) {
    const { constants: direct, readsIndirectly, constantCount } = linked[stage];
    for (let index = 0; index < constantCount; index++) {
      const lanes = [...constants[stage].subarray(4 * index, 4 * index + 4)];
      if (!direct.includes(index) && !(readsIndirectly && lanes.some((value) => value !== 0))) continue;
      rows[registerName(stage, CONSTANT, index)] = printLanes(lanes);
    }
  }
  return rows;
}

/** A heading that folds, over a list of rows. */
export function section(title: string, rows: HTMLElement, open: boolean = false): HTMLElement {
  return element("details", { open }, element("summary", {}, title), rows);
}

/** All that is known of one step. */
export class StepView {
  readonly element: HTMLElement;
  readonly #pictures: PictureView = new PictureView();
  readonly #explanation: HTMLElement = element("dl", { className: "explanation", ariaLive: "polite" });
  /** What went wrong comes before the pictures. */
  readonly #verdict: HTMLElement = element("dl", { className: "explanation verdict", ariaLive: "polite" });
  readonly #state: HTMLElement = element("dl", { className: "state" });
  readonly #shaders: HTMLElement = element("dl", { className: "shaders code" });
  readonly #constants: HTMLElement = element("dl", { className: "constants code" });
  readonly #drawSections: HTMLElement = element(
    "div",
    {},
    section("State (changes since the draw before are marked)", this.#state, true),
    section("Shaders", this.#shaders),
    section("Constants", this.#constants),
  );

  constructor() {
    this.element = element(
      "div",
      { hidden: true },
      this.#verdict,
      this.#pictures.element,
      this.#explanation,
      this.#drawSections,
    );
  }

  /** A picture that no recorded step made. */
  showAlone(picture: Picture): void {
    this.element.hidden = false;
    this.#drawSections.hidden = true;
    for (const list of [this.#verdict, this.#explanation]) showRows(list, {});
    this.#pictures.show({ picture });
  }

  show(steps: readonly Step[], index: number): void {
    const step = steps[index];
    this.element.hidden = !step;
    if (!step) return;
    const previous = steps.slice(0, index).findLast(isDraw);
    this.#pictures.show(step.detail);
    const { "Shows nothing": nothing, Refused, Lenient, Added, ...rest } = explain(step);
    showRows(this.#verdict, { Refused, "Shows nothing": nothing, Lenient, Added });
    showRows(this.#explanation, rest);
    this.#drawSections.hidden = !isDraw(step);
    if (!isDraw(step)) return;

    const { linked, detail } = step;
    showRows(this.#state, stateRows(step), previous && stateRows(previous));
    showRows(this.#shaders, shaderRows(linked));
    const constants = (of: Detail | undefined): Rows | undefined => linked && of && constantRows(linked, of);
    showRows(this.#constants, constants(detail) ?? {}, constants(previous?.detail));
  }
}
