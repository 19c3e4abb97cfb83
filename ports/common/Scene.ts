import { type Context3D, ErrorEvent, Event, KeyboardEvent, Sprite, type uint } from "molehill";

/** What the scenes written in TypeScript have in common: a context that may come more than once, and a frame. */
export abstract class Scene extends Sprite {
  static readonly SWF = { width: 800, height: 600, frameRate: 60, backgroundColor: 0x000000 };

  /** While this is set, only the controls move anything. */
  still: boolean = false;
  /** How many frames have passed that were not still. */
  protected frame: number = 0;

  constructor() {
    super();
    const stage3D = this.stage.stage3Ds[0];
    stage3D.addEventListener(Event.CONTEXT3D_CREATE, () => {
      const context = stage3D.context3D as Context3D;
      context.enableErrorChecking = true;
      context.configureBackBuffer(Scene.SWF.width, Scene.SWF.height, 4, true, true);
      this.createResources(context);
    });
    stage3D.addEventListener(ErrorEvent.ERROR, console.error);
    stage3D.requestContext3D();

    this.stage.addEventListener(KeyboardEvent.KEY_UP, (event: KeyboardEvent) => this.onKeyUp(event.keyCode));
    this.addEventListener(Event.ENTER_FRAME, () => {
      if (!stage3D.context3D) return;
      if (!this.still) this.frame++;
      this.render(stage3D.context3D);
    });
  }

  /** Runs again after a lost context. */
  protected abstract createResources(context: Context3D): void;

  protected abstract render(context: Context3D): void;

  protected abstract onKeyUp(keyCode: uint): void;
}
