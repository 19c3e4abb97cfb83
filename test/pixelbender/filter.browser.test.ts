import { BitmapData, Shader, ShaderFilter } from "molehill";
import { expect, test } from "vitest";
import { box } from "../player/shapes.ts";
import { open } from "../player/support.ts";
import { coordinate, input, output, pbj } from "./write-pbj.ts";

test("on a display object, a filter's coordinates start at its corner", async () => {
  // Copies green to red, from 10 pixels in.
  const code = "nearest f0.rgba f1.rg 0; load f2.r 10; lt f2.r f1.r; if i0.r; mov f0.r f0.g; end";
  const shader = new Shader(pbj(output(), coordinate("f1.rg"), input("image", 0, 4), code));
  const filters = [new ShaderFilter(shader)];
  const { stage } = await open((root) => root.addChild(box(0x00ff00, 0, 0, 40, 20, { x: 50, y: 30, filters })));
  const picture = new BitmapData(200, 100);
  picture.draw(stage);
  expect([59, 60, 90].map((x) => picture.getPixel(x, 40))).toEqual([0x00ff00, 0xffff00, 0xffffff]);
});
