import { AGALMiniAssembler, type Context3D, Event, Matrix3D, mount, Sprite, type Stage } from "molehill";
import { canvasSurface, SIZE } from "../contenders/surface.ts";
import { drawTriangle, finish } from "./triangle.ts";

class Main extends Sprite {
  constructor() {
    super();
    const [stage3D] = (this.stage as Stage).stage3Ds;
    stage3D.addEventListener(Event.CONTEXT3D_CREATE, () =>
      drawTriangle(
        stage3D.context3D as Context3D,
        (stage, source) => new AGALMiniAssembler().assemble(stage, source),
        new Matrix3D(),
      ),
    );
    stage3D.requestContext3D();
  }
}

const { element } = await mount(Main, document.body, { width: SIZE, height: SIZE });
finish(canvasSurface((element.shadowRoot ?? element).querySelector("canvas") as HTMLCanvasElement));
