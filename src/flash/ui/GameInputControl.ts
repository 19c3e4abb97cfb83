import { nameClass } from "../../as3/declarations.ts";
import { Event } from "../events/Event.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import type { GameInputDevice } from "./GameInputDevice.ts";

/** A button or an axis of a game controller. */
export class GameInputControl extends EventDispatcher {
  readonly device: GameInputDevice;
  readonly id: string;
  readonly minValue: number;
  readonly maxValue: number = 1;
  #value: number = 0;

  /** @internal */
  constructor(device: GameInputDevice, id: string, minValue: number) {
    super();
    this.device = device;
    this.id = id;
    this.minValue = minValue;
  }

  get value(): number {
    return this.#value;
  }

  /** @internal */
  $update(value: number): void {
    if (value === this.#value) return;
    this.#value = value;
    this.dispatchEvent(new Event(Event.CHANGE));
  }
}

nameClass(GameInputControl, "flash.ui::GameInputControl");
