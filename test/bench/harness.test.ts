import { afterAll, beforeAll, expect, test } from "vitest";
import { Arena, outputOf } from "../../bench/harness/Arena.ts";
import { pictureFault } from "../../bench/harness/compare.ts";
import { drawingTables } from "../../bench/harness/report.ts";
import { Site } from "../../bench/harness/site.ts";
import { lead } from "../../bench/harness/targets.ts";
import { WORKLOADS } from "../../bench/workloads/index.ts";

const workload = (id) => WORKLOADS.find((each) => each.id === id);
const tenSquares = workload("meshes/2-triangles-10-draws");

let site: Site;
let arena: Arena;

beforeAll(async () => {
  site = new Site();
  arena = await Arena.open("swiftshader", site);
}, 60_000);

afterAll(async () => {
  await arena.browser.close();
  site.close();
});

test("every contender draws the hand-written picture, and its GL calls are counted", async () => {
  const scores = await arena.measure(tenSquares, { rounds: 1, warmUp: 1, sample: 1 });
  const faults = Object.entries(scores).map(([name, { fault }]) => [name, fault]);
  expect(faults).toEqual(tenSquares.contenders.map((name) => [name, undefined]));
  expect(scores.webgl.calls.drawElements).toBe(10);
  expect(scores.unmerged.calls.drawElements).toBe(10);
}, 180_000);

test("the picture check refuses another scene, one dim channel and a blank reference", async () => {
  const pictureOf = async (work) => outputOf(await arena.enter(work, "webgl", 1));
  const reference = await pictureOf(tenSquares);
  const dimmed = reference.map((value, at) => (at % 4 === 2 ? Math.max(value - 5, 0) : value));
  const blank = reference.map(() => 0);
  expect(pictureFault(reference, [reference])).toBeUndefined();
  expect(pictureFault(await pictureOf(workload("meshes/200-triangles-10-draws")), [reference])).toMatch(
    /wrong picture/,
  );
  expect(pictureFault(dimmed, [reference])).toMatch(/wrong picture/);
  expect(pictureFault(blank, [blank])).toMatch(/blank/);
});

test("a peer with a wrong picture is reported, and left out of the ratio", () => {
  const score = (time, fault = undefined) => ({ submit: time, frame: time, calls: {}, fault });
  const scores = { molehill: score(2), openfl: score(8), awayjs: score(1, "wrong picture") };
  expect(lead(scores, ["openfl", "awayjs"], "submit")).toBe(4);
  expect(drawingTables([{ id: "main/skinning", scores }]).join("\n")).toContain("AwayJS: wrong picture");
});
