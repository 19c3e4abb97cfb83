import { nameClass } from "../../as3/declarations.ts";
import type { Rectangle } from "../geom/Rectangle.ts";
import { SoundTransform } from "../media/SoundTransform.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import { DisplayObjectContainer } from "./DisplayObjectContainer.ts";
import { Graphics } from "./Graphics.ts";
import { covers } from "./tree/geometry.ts";

/** A container with a drawing of its own. A document class extends it. */
export class Sprite extends DisplayObjectContainer {
  #dropTarget: DisplayObject | null = null;
  /** Whether the mouse shows a hand over the sprite. */
  buttonMode: boolean = false;
  useHandCursor: boolean = true;
  /** Another sprite, visible or not, whose shape takes the mouse for this one; null for its own. */
  hitArea: Sprite = null as never;

  constructor() {
    super();
    this.$link?.();
  }

  /** Its volume scales the sounds that timelines and buttons start from now on, here or below. */
  get soundTransform(): SoundTransform {
    return Object.assign(new SoundTransform(), this.$soundTransform);
  }
  set soundTransform(value: SoundTransform) {
    this.$soundTransform = Object.assign(new SoundTransform(), value);
  }

  /** Drawn below the children. */
  get graphics(): Graphics {
    return Graphics.$of(this);
  }

  /** What the sprite is over, or was when it was last dragged; null if nothing. */
  get dropTarget(): DisplayObject {
    return this.#dropTarget as DisplayObject;
  }

  /** Makes the sprite follow the mouse, within `bounds` in its parent's coordinates, until `stopDrag`. */
  startDrag(lockCenter: boolean = false, bounds: Rectangle | null = null): void {
    const { stage, parent } = this;
    if (!stage) return;
    const offsetX = lockCenter ? 0 : this.x - parent.mouseX;
    const offsetY = lockCenter ? 0 : this.y - parent.mouseY;
    const { left = -Infinity, top = -Infinity, right = Infinity, bottom = Infinity } = bounds ?? {};
    stage.$drag = () => {
      this.x = Math.min(Math.max(parent.mouseX + offsetX, left), right);
      this.y = Math.min(Math.max(parent.mouseY + offsetY, top), bottom);
      this.#dropTarget = stage.getObjectsUnderPoint(stage.$mouse).findLast((object) => !this.contains(object)) ?? null;
    };
    stage.$drag();
  }

  stopDrag(): void {
    if (this.$runtime) this.$runtime.stage.$drag = null;
  }

  /** @internal */
  override $isTabStopByDefault(): boolean {
    return this.buttonMode;
  }

  /** @internal */
  override $hitAreaCovers(stageX: number, stageY: number): boolean | null {
    return this.hitArea ? covers(this.hitArea, stageX, stageY) : null;
  }

  /** @internal */
  override $cursorAt(): string | null {
    return this.buttonMode && this.useHandCursor ? "pointer" : null;
  }
}

nameClass(Sprite, "flash.display::Sprite");
