import { afterEach, expect } from "vitest";
import { commands } from "vitest/browser";

afterEach(async () => {
  expect(await commands.takeWebGLWarnings()).toEqual([]);
});
