import { Socket } from "molehill";
import { expect, test } from "vitest";
import { nextEvent } from "../support/waiting.ts";

test("a socket fails as if nobody answered, after its listeners could be added", async () => {
  const socket = new Socket("localhost", 1);
  expect((await nextEvent(socket, "ioError")).errorID).toBe(2031);
  expect(socket.connected).toBe(false);
  expect(() => socket.readByte()).toThrow(/#2002/);
});
