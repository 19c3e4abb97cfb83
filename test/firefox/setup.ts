import { afterEach, expect } from "vitest";
import { commands } from "vitest/browser";

afterEach(async () => {
  // Warnings come from the GPU process, some while after the calls.
  await new Promise((resolve) => setTimeout(resolve, 50));
  // Only the translation tests read a buffer back, and they may stall as they like.
  const ours = (await commands.takeWebGLWarnings()).filter((warning) => !warning.includes("getBufferSubData"));
  expect(ours).toEqual([]);
});
