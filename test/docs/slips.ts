// Compiled with the manual's examples, never run. Each line that expects an error is a slip that types must catch.
import {
  type Context3D,
  Context3DCompareMode,
  createContext3D,
  Event,
  KeyboardEvent,
  MouseEvent,
  type Sprite,
  TimerEvent,
} from "molehill";

export function choices(context: Context3D, fromActionScript: string, canvas: HTMLCanvasElement): void {
  context.setCulling("back");
  context.setCulling(fromActionScript);
  context.setDepthTest(true, Context3DCompareMode.LESS);
  context.setStencilActions("front", fromActionScript, "keep");
  context.setVertexBufferAt(0, null);
  createContext3D(canvas, { profile: fromActionScript });
  // @ts-expect-error
  context.setCulling("bak");
  // @ts-expect-error
  context.setCulling(Context3DCompareMode.LESS);
  // @ts-expect-error
  context.setVertexBufferAt(0, null, 0, "float5");
  // @ts-expect-error
  context.setBlendFactors("one", canvas.hidden ? "zero" : "nought");
  // @ts-expect-error
  createContext3D(canvas, { profile: "basline" });
}

export function listeners(sprite: Sprite, fromActionScript: string): void {
  sprite.stage.addEventListener(KeyboardEvent.KEY_DOWN, (event) => event.keyCode);
  sprite.addEventListener("keyUp", (event) => event.keyCode);
  sprite.addEventListener(MouseEvent.ROLL_OVER, (event) => event.stageX);
  sprite.addEventListener(TimerEvent.TIMER, (event) => event.updateAfterEvent());
  sprite.addEventListener(fromActionScript, (event: MouseEvent) => event.stageX);
  sprite.addEventListener(fromActionScript, (event) => event.type);
  // @ts-expect-error
  sprite.addEventListener(KeyboardEvent.KEY_DOWN, (event) => event.stageX);
  // @ts-expect-error
  sprite.addEventListener(Event.ENTER_FRAME, (event) => event.keyCode);
}

export class OwnClick extends MouseEvent {
  static override readonly CLICK: string = "ownClick";
}
