import { byId, element } from "../dom.ts";
import {
  BUILT_INS,
  builtInOf,
  type Constant,
  type Constants,
  inRegisterOrder,
  isColour,
  isConstantRegister,
  numbersOf,
  registersOf,
  registersSetBy,
  toColour,
} from "./constants.ts";
import { replaceKeepingFocus } from "./focus.ts";

const UNSET = "unset";

function kindOf(constant: Constant | undefined): string {
  if (constant === undefined) return UNSET;
  if (typeof constant !== "string") return "numbers";
  return isColour(constant) ? "colour" : constant;
}

/** Between numbers and a colour, the value carries over. */
function convert(constant: Constant | undefined, kind: string): Constant | undefined {
  const numbers = constant && !builtInOf(constant) ? numbersOf(constant) : undefined;
  if (kind === "numbers") return numbers?.map((value) => Number(value.toPrecision(4))) ?? [0, 0, 0, 0];
  if (kind === "colour") return toColour(numbers ?? [1, 1, 1, 1]);
  return kind === UNSET ? undefined : kind;
}

function kindOptions(): HTMLElement[] {
  const builtIns = (registers: number): HTMLElement[] =>
    Object.entries(BUILT_INS).flatMap(([name, each]) =>
      each.registers === registers ? new Option(each.label, name) : [],
    );
  return [
    new Option("Not set", UNSET),
    new Option("Numbers", "numbers"),
    new Option("Colour", "colour"),
    ...builtIns(1),
    element("optgroup", { label: "Matrices" }, ...builtIns(4)),
  ];
}

/** A row for each constant that is set or read. */
export class ConstantsPanel {
  readonly #onChange: (constants: Constants) => void;
  #constants: Constants = {};
  #reads: readonly string[] = [];
  /** What the rows were made from. Making them again would disturb a field that is being typed in. */
  #shown: string = "";

  constructor(onChange: (constants: Constants) => void) {
    this.#onChange = onChange;
    const field = byId<HTMLInputElement>("new-constant");
    field.oninput = () => field.setCustomValidity("");
    byId("add-constant").onsubmit = (event) => {
      event.preventDefault();
      const register = field.value.trim().toLowerCase();
      if (isConstantRegister(register)) {
        field.value = "";
        this.#set(register, this.#constants[register] ?? [0, 0, 0, 0]);
        this.show(this.#constants, this.#reads);
        byId("constants").querySelector<HTMLElement>(`[aria-label="${register}"]`)?.focus();
      } else {
        field.setCustomValidity("Name a register from vc0 to vc249, or from fc0 to fc199.");
        field.reportValidity();
      }
    };
  }

  show(constants: Constants, reads: readonly string[]): void {
    if (constants !== this.#constants) this.#shown = "";
    this.#constants = constants;
    this.#reads = reads;
    const set = registersSetBy(constants);
    const unset = reads.filter((register) => isConstantRegister(register) && !set.has(register));
    const registers = [...Object.keys(constants), ...unset].sort(inRegisterOrder);
    const layout = registers.map((register) => `${register} ${kindOf(constants[register])}`).join();
    if (layout !== this.#shown) replaceKeepingFocus(byId("constants"), registers.map(this.#row, this));
    this.#shown = layout;
  }

  #set(register: string, constant: Constant | undefined): void {
    const { [register]: _, ...others } = this.#constants;
    this.#constants = constant ? { ...others, [register]: constant } : others;
    this.#onChange(this.#constants);
  }

  #row(register: string): HTMLElement {
    const constant = this.#constants[register];
    const kind = element("select", { ariaLabel: register }, ...kindOptions());
    kind.value = kindOf(constant);
    kind.onchange = () => this.#set(register, convert(this.#constants[register], kind.value));
    const [first, ...rest] = registersOf(register, constant);
    const name = element("span", { className: "name" }, rest.length > 0 ? `${first}–${rest.at(-1)}` : first);
    const value = element("div", { className: "value" }, ...this.#valueOf(register, constant));
    return element("li", { className: constant ? "" : "unset" }, name, kind, value);
  }

  #valueOf(register: string, constant: Constant | undefined): (Node | string)[] {
    if (constant === undefined) return ["It is read, and is zero."];
    if (typeof constant !== "string") return this.#numberFields(register, constant);
    if (isColour(constant)) return this.#colourFields(register, constant);
    const replaced = registersOf(register, constant).filter((row) => row !== register && row in this.#constants);
    if (replaced.length > 0) return [`The rows below replace its ${replaced.join(", ")}.`];
    const { meaning } = BUILT_INS[constant];
    return meaning ? [meaning] : [];
  }

  #numberFields(register: string, numbers: readonly number[]): HTMLElement[] {
    return numbers.map((number, lane) => {
      const ariaLabel = `${register}.${"xyzw"[lane]}`;
      const field = element("input", { type: "number", step: "any", required: true, ariaLabel, value: String(number) });
      const current = (): readonly number[] => numbersOf(this.#constants[register]);
      field.oninput = () => field.validity.valid && this.#set(register, current().with(lane, field.valueAsNumber));
      // What is left in a field must be what the shader gets.
      field.onblur = () => {
        if (!field.validity.valid) field.value = String(current()[lane]);
      };
      return field;
    });
  }

  #colourFields(register: string, colour: string): HTMLElement[] {
    const rgb = element("input", { type: "color", ariaLabel: `${register} colour`, value: colour.slice(0, 7) });
    const alpha = element("input", { type: "range", max: "255", ariaLabel: `${register} alpha` });
    alpha.valueAsNumber = 255 * numbersOf(colour)[3];
    rgb.oninput = alpha.oninput = () => this.#set(register, rgb.value + toColour([alpha.valueAsNumber / 255]).slice(1));
    return [rgb, element("label", {}, "alpha", alpha)];
  }
}
