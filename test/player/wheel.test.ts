import { expect, test } from "vitest";
import { WheelLines } from "../../src/player/input/WheelLines.ts";

test.each([
  ["a Mac's slow notches each give a line", [4.000244140625, 4.000244140625, -8.00048828125], 16, [-1, -1, 1]],
  ["so does any small turn after a pause", [3, 3, -1], 300, [-1, -1, 1]],
  ["a touchpad answers at once, and then its crumbs add up", [-20, -20, -20, -20], 16, [1, 0, 1, 0]],
  ["a turn to the side gives nothing", [0], 300, [0]],
])("%s", (_, turns, gap, lines) => {
  const wheel = new WheelLines();
  expect(turns.map((deltaY, i) => wheel.take({ deltaY, deltaMode: 0, timeStamp: i * gap }) + 0)).toEqual(lines);
});
