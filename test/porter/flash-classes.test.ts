import { expect, test } from "vitest";
import { main, run } from "./support.ts";

test("a container may override the methods that add and remove children, and still type-checks", async () => {
  const panel = `class Panel extends Sprite {
    override public function addChild(child:DisplayObject):DisplayObject { trace("add"); return super.addChild(child); }
    override public function removeChild(child:DisplayObject):DisplayObject { return super.removeChild(child); }
  }`;
  const body = "var p:Sprite = new Panel(); trace(p.removeChild(p.addChild(new Shape())).parent);";
  expect(await run(main(body, "", panel))).toEqual(["add", "null"]);
});

test("the settings of a load, and the debugger's calls, are accepted", async () => {
  const imports = "import flash.media.*; import flash.profiler.*; import flash.system.*;";
  const body = `showRedrawRegions(true);
    trace(new Sound(null, new SoundLoaderContext(10, true)).length);
    trace(new LoaderContext(true, null, SecurityDomain.currentDomain).securityDomain == SecurityDomain.currentDomain);
    trace(new TouchEvent("t", true, false, 0, true, 0, 0, 0, 0, 0, null, false, true).clone()["altKey"]);`;
  expect(await run(main(body, "", imports))).toEqual(["0", "true", "true"]);
});
