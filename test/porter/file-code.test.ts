import { expect, test } from "vitest";
import { main, run } from "./support.ts";

test("code outside classes may use a class that is written below it, and still runs in order", async () => {
  const after = `var first:int = 1;
    var ship:Ship = new Ship(), count:int;
    trace("then", ship.size);
    const twin:Ship = make();
    function make():Ship { return new Ship(); }
    class Ship { public var size:int = ++first; }
    trace("last", twin.size, count);`;
  expect(await run(main("trace(ship.size, twin.size);", "", after))).toEqual(["then 2", "last 3 0", "2 3"]);
});

test("a shader's text may be wrapped in a nameless tag", async () => {
  const after = "const SHADER:String = <><![CDATA[mov oc,\nv0]]></>;";
  expect(await run(main("trace(SHADER);", "", after))).toEqual(["mov oc,\nv0"]);
});

test("a local that cannot be called does not hide a member that is called or made", async () => {
  const body =
    "var size:Number = size(); trace(size, new Kind().x); var Kind:Point; var f:Function = size2; trace(f());";
  const members = `private var Kind:Class = Rectangle; function size():Number { return 3; }
    function size2():int { return 4; } function f():int { return 5; }`;
  expect(await run(main(body, members))).toEqual(["3 0", "4"]);
});
