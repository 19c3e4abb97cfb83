import { nameClass } from "../../as3/declarations.ts";
import { SoundTransform } from "../media/SoundTransform.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import { InteractiveObject, type PointerState } from "./InteractiveObject.ts";
import { covers } from "./tree/geometry.ts";

type State = PointerState | "hitTest";

/** Shows one of three objects as the mouse is away, over it or pressed. A fourth, never shown, is its shape. */
export class SimpleButton extends InteractiveObject {
  readonly #states: Record<State, DisplayObject | null> = { up: null, over: null, down: null, hitTest: null };
  #pointer: PointerState = "up";
  #enabled: boolean = true;
  useHandCursor: boolean = true;
  /** Whether the button goes down under a mouse that was pressed elsewhere. */
  trackAsMenu: boolean = false;

  constructor(
    upState: DisplayObject | null = null,
    overState: DisplayObject | null = null,
    downState: DisplayObject | null = null,
    hitTestState: DisplayObject | null = null,
  ) {
    super();
    this.#setStates({ up: upState, over: overState, down: downState, hitTest: hitTestState });
    this.$link?.();
  }

  /** Its volume scales the sounds that timelines and buttons start from now on, here or below. */
  get soundTransform(): SoundTransform {
    return Object.assign(new SoundTransform(), this.$soundTransform);
  }
  set soundTransform(value: SoundTransform) {
    this.$soundTransform = Object.assign(new SoundTransform(), value);
  }

  get upState(): DisplayObject {
    return this.#states.up as DisplayObject;
  }
  set upState(value: DisplayObject | null) {
    this.#setStates({ up: value });
  }

  get overState(): DisplayObject {
    return this.#states.over as DisplayObject;
  }
  set overState(value: DisplayObject | null) {
    this.#setStates({ over: value });
  }

  get downState(): DisplayObject {
    return this.#states.down as DisplayObject;
  }
  set downState(value: DisplayObject | null) {
    this.#setStates({ down: value });
  }

  get hitTestState(): DisplayObject {
    return this.#states.hitTest as DisplayObject;
  }
  set hitTestState(value: DisplayObject | null) {
    this.#setStates({ hitTest: value });
  }

  /** A disabled button stays up, but still gets mouse events. */
  get enabled(): boolean {
    return this.#enabled;
  }
  set enabled(value: boolean) {
    this.#enabled = value;
    this.#show();
  }

  /** @internal */
  override $isTabStopByDefault(): boolean {
    return true;
  }

  /** @internal */
  override $cursorAt(): string | null {
    return this.useHandCursor && this.#enabled ? "pointer" : null;
  }

  /** @internal */
  override $hitAreaCovers(stageX: number, stageY: number): boolean {
    const shape = this.#states.hitTest;
    if (!shape) return false;
    // One object may be the shape of many buttons.
    const holder = shape.$holder;
    shape.$holder = this;
    const isCovered = covers(shape, stageX, stageY);
    shape.$holder = holder;
    return isCovered;
  }

  /** @internal */
  override $pointed(state: PointerState, isDragged: boolean): void {
    this.#pointer = isDragged ? (this.trackAsMenu ? "down" : "up") : state;
    this.#show();
  }

  #setStates(states: Partial<Record<State, DisplayObject | null>>): void {
    for (const state of Object.values(states)) state?.$parent?.removeChild(state);
    Object.assign(this.#states, states);
    this.#show();
  }

  #show(): void {
    const [before = null] = this.$children;
    const shown = this.#states[this.#enabled ? this.#pointer : "up"];
    if (shown === before) return;
    if (before?.$holder === this) before.$holder = null;
    this.$children.splice(0, 1, ...(shown ? [shown] : []));
    if (shown) shown.$holder = this;
    this.$changed();
  }
}

nameClass(SimpleButton, "flash.display::SimpleButton");
