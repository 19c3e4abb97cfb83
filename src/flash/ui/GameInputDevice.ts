import { nameClass } from "../../as3/declarations.ts";
import { flashError } from "../../as3/errors.ts";
import type { int } from "../../as3/types.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { GameInputControl } from "./GameInputControl.ts";

/** A game controller. Its axes come first and then its buttons, in the browser's order. */
export class GameInputDevice extends EventDispatcher {
  readonly id: string;
  readonly name: string;
  /** The controls change only while this is true. */
  enabled: boolean = false;
  readonly #controls: GameInputControl[];

  /** @internal */
  constructor({ id, index, axes, buttons }: Gamepad) {
    super();
    this.id = String(index);
    this.name = id;
    this.#controls = [
      ...axes.map((_, i) => new GameInputControl(this, `AXIS_${i}`, -1)),
      ...buttons.map((_, i) => new GameInputControl(this, `BUTTON_${axes.length + i}`, 0)),
    ];
  }

  get numControls(): int {
    return this.#controls.length;
  }

  getControlAt(index: int): GameInputControl {
    if (!this.#controls[index]) throw flashError(2006);
    return this.#controls[index];
  }

  /** @internal */
  $update({ axes, buttons }: Gamepad): void {
    if (!this.enabled) return;
    for (const [i, value] of [...axes, ...buttons.map(({ value }) => value)].entries()) {
      this.#controls[i]?.$update(value);
    }
  }
}

nameClass(GameInputDevice, "flash.ui::GameInputDevice");
