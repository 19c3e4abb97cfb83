import { expect, test } from "vitest";
import { openCompiled } from "../../src/decompiler/index.ts";
import { BUILT_INS } from "../../src/porter/model/builtins.ts";
import { main, run } from "../porter/support.ts";
import { assemble } from "./assemble.ts";
import { interpret, observe, randomMethod, seeded } from "./random-code.ts";

const FIRST_SEED = Number(process.env.MOLEHILL_SEED ?? 0);
const METHODS = Number(process.env.MOLEHILL_METHODS ?? 60);

test("random jumps, handlers and stack operations do what an interpreter does", async () => {
  const seeds = Array.from({ length: METHODS }, (_, at) => FIRST_SEED + at);
  const methods = Object.fromEntries(seeds.map((seed) => [`seed${seed}`, randomMethod(seeded(seed))]));
  const { text, warnings } = openCompiled(assemble(methods), "code.swf").find("", "Code").decompile();
  expect(warnings).toEqual([]);
  expect(text, "some loops have two ways in").toContain("switch (state)");

  await run({ ...main("var shared:* = Math; shared.ported = Code;"), Code: text });
  const { ported } = Math;
  for (const [name, method] of Object.entries(methods)) {
    for (let answers = 0; answers < 8; answers++) {
      const expected = observe((answer) => interpret(method, answer), answers);
      expect(observe(ported[name], answers), name).toBe(expected);
    }
  }
});

test("a method with no `this` on its scope stack, as Haxe writes it, sees past its class's members", async () => {
  const code = [["findpropstrict", "parseInt"], ["getlocal", 1], ["callproperty", "parseInt", 1], ["returnvalue"]];
  const { text } = openCompiled(assemble({ parseInt: { code } }), "code.swf", BUILT_INS)
    .find("", "Code")
    .decompile();
  expect(await run({ ...main('trace(Code.parseInt("0x10"));'), Code: text })).toEqual(["16"]);
});
