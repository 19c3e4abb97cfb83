import { expect, test } from "vitest";

// Before Safari 27, the second of two imports at once does not wait for a module's top-level await.

test("a scene with embedded files is whole for each of two imports at once", async () => {
  const load = async () => typeof (await import("../../ports/stencil/StencilMask.ts")).StencilMask;
  expect(await Promise.all([load(), load()])).toEqual(["function", "function"]);
});

test("so are the ATF decoders", async () => {
  const { codecs } = await import("../../src/atf/codecs.ts");
  const load = () => import("molehill/atf").then(() => typeof codecs.unpackLevel);
  expect(await Promise.all([load(), load()])).toEqual(["function", "function"]);
});
