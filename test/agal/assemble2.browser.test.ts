import { AGALMiniAssembler, createContext3D, Program3D } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";

function newContext() {
  const context = createContext3D(document.createElement("canvas"), { profile: "standard" });
  const spies = ["warn", "error"].map((level) => vi.spyOn(console, level).mockImplementation(() => {}));
  onTestFinished(() => {
    context.dispose(false);
    for (const spy of spies) spy.mockRestore();
  });
  return context;
}

test("assemble2 uploads a pair of the given version, and keeps both shaders' warnings", () => {
  const assembler = new AGALMiniAssembler();
  const program = assembler.assemble2(newContext(), 2, "mov op, va0\nmov v0.rgba, va1", "ddx oc, v0.rg");
  expect(program).toBeInstanceOf(Program3D);
  expect(assembler.warnings.map((warning) => warning.split(" ")[0])).toEqual(["vertex:2:7:", "fragment:1:11:"]);
});

test("assemble2 with bad text throws upload's error for an empty program, as in Flash", () => {
  expect(() => new AGALMiniAssembler().assemble2(newContext(), 1, "mov op", "mov oc, fc0")).toThrow(
    expect.objectContaining({ name: "ArgumentError", errorID: 3615 }),
  );
});
