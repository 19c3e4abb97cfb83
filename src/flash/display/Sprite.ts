import type { Rectangle } from "../geom/Rectangle.ts";
import { DisplayObjectContainer } from "./DisplayObjectContainer.ts";
import { Graphics } from "./Graphics.ts";

/** A container with a drawing of its own. A document class extends it. */
export class Sprite extends DisplayObjectContainer {
  /** Whether the mouse shows a hand over the sprite. */
  buttonMode: boolean = false;
  useHandCursor: boolean = true;

  /** Drawn below the children. */
  get graphics(): Graphics {
    return Graphics.$of(this);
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
    };
    stage.$drag();
  }

  stopDrag(): void {
    if (this.$runtime) this.$runtime.stage.$drag = null;
  }

  /** @internal */
  override $cursorAt(): string | null {
    return this.buttonMode && this.useHandCursor ? "pointer" : null;
  }
}
