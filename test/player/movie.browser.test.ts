import { clearInterval, Event, getTimer, mount, Sprite, setInterval, setTimeout, Timer } from "molehill";
import { expect, test, vi } from "vitest";
import { box, record } from "./shapes.ts";
import { addHolder, fill3D, open, refreshes, rootOf } from "./support.ts";

test("the root has its stage from its first field on, and gets ADDED_TO_STAGE once, after its constructor", async () => {
  const log = [];
  class Main extends Sprite {
    static SWF = { width: 320, height: 200, frameRate: 30, backgroundColor: "#102030" };
    early = this.stage.stageWidth;
    other = new Sprite().stage;

    constructor() {
      super();
      record(this, ["addedToStage"], () => "root", log);
      const child = new Sprite();
      record(child, ["addedToStage"], () => "child", log);
      this.addChild(child);
      log.push("constructed");
    }
  }
  const movie = await mount(Main, addHolder(), { height: 240 });
  movie.dispose();
  expect(log).toEqual(["child", "constructed", "root"]);
  expect(movie.root).toMatchObject({ early: 320, other: null });
  expect(movie.stage).toMatchObject({ stageHeight: 240, frameRate: 30, color: 0xff102030 });
});

test("a movie with no settings is 500 by 375, white, at 24 frames a second", async () => {
  const movie = await mount(rootOf(), addHolder());
  movie.dispose();
  expect(movie.stage).toMatchObject({ stageWidth: 500, stageHeight: 375, frameRate: 24, color: 0xffffffff });
});

test("mount names a bad argument, and leaves nothing behind if the constructor throws", async () => {
  const holder = addHolder();
  await expect(mount(new Sprite(), holder)).rejects.toThrow("a class that extends Sprite, not an instance.");
  await expect(mount(Timer, holder)).rejects.toThrow("a class that extends Sprite, not Timer.");
  await expect(mount(undefined, holder)).rejects.toThrow("a class that extends Sprite, not undefined.");
  await expect(mount(rootOf(), document.createElement("canvas"))).rejects.toThrow("give it a div");
  await expect(mount(rootOf(), null)).rejects.toThrow("must be an element");
  await expect(mount(rootOf(), holder, { width: 0 })).rejects.toThrow("width is 0");
  await expect(mount(rootOf(), holder, { backgroundColor: "red" })).rejects.toThrow("#RRGGBB");
  await expect(
    mount(
      rootOf((root) => root.getChildAt(0)),
      holder,
    ),
  ).rejects.toThrow("#2006");
  expect(holder.children).toHaveLength(0);
});

test("a context comes at the end of the frame that asked for it, and only to the slot that asked", async () => {
  const log = [];
  const { movie, stage } = await open((root) => {
    record(root, ["enterFrame", "exitFrame"], undefined, log);
    const [slot] = root.stage.stage3Ds;
    fill3D(slot, [0, 0, 0]);
    record(slot, ["context3DCreate"], undefined, log);
    log.push(slot.context3D);
  });
  expect(log.splice(0)).toEqual([null, "exitFrame", "context3DCreate"]);
  movie.step(3);
  expect(stage.stage3Ds.map((slot) => slot.context3D !== null)).toEqual([true, false, false, false]);
});

test("without WebGL2 the Stage3D gets error 3702, and the page says so", async () => {
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, "getContext").mockReturnValue(null);
  const log = [];
  const { holder } = await open(({ stage }) => {
    record(stage.stage3Ds[0], ["error"], (event) => event.errorID, log);
    fill3D(stage.stage3Ds[0], [0, 0, 0]);
  }).finally(() => getContext.mockRestore());
  expect(log).toEqual([3702]);
  expect(holder.querySelector("[role=alert]").textContent).toMatch(/3702.*WebGL/s);
});

test("ENTER_FRAME reaches objects off the display list and does not bubble", async () => {
  const log = [];
  const loose = new Sprite();
  const { movie } = await open((root) => {
    for (const object of [root, root.addChild(new Sprite()), loose]) {
      record(object, ["enterFrame"], (event) => event.target === object, log);
    }
  });
  movie.step();
  expect(log).toEqual([true, true, true]);
});

test("RENDER comes once after invalidate, and leaving the stage is told to every descendant", async () => {
  const { movie, stage, root } = await open();
  const branch = root.addChild(new Sprite());
  const leaf = branch.addChild(new Sprite());
  const log = record(leaf, ["render", "removedFromStage"], (event) => `${event.type} ${leaf.stage === stage}`);
  stage.invalidate();
  movie.step(2);
  root.removeChild(branch);
  expect([log, leaf.stage]).toEqual([["render true", "removedFromStage true"], null]);
});

test("stage.width measures the children, and the stage cannot be moved", async () => {
  const { stage, root } = await open();
  expect(stage.width).toBe(0);
  root.addChild(box(0, 5, 5, 640, 480));
  expect([stage.width, stage.height, stage.stageWidth]).toEqual([640, 480, 200]);
  expect(() => Object.assign(stage, { width: 10 })).toThrow("#2071");
  expect(Object.assign(stage, { quality: "low", align: "lt", frameRate: 1e9 })).toMatchObject({
    quality: "LOW",
    align: "TL",
    frameRate: 1000,
  });
});

test("loaderInfo has the parameters, and sends INIT and COMPLETE", async () => {
  const log = [];
  const build = ({ loaderInfo }) =>
    record(loaderInfo, ["init", "complete"], undefined, log).push(loaderInfo.parameters.level);
  await open(build, { parameters: { level: "3" } });
  expect(log).toEqual(["3", "init", "complete"]);
});

test("step moves the clock by exactly one frame, and timers fire at their own times", async () => {
  const log = [];
  const { movie } = await open((root) => {
    const stamp = (event) => `${event.type} ${getTimer()}`;
    const timer = new Timer(15, 3);
    record(timer, ["timer", "timerComplete"], stamp, log);
    record(root, ["enterFrame"], stamp, log);
    timer.start();
    setTimeout((word) => log.push(`${word} ${getTimer()}`), 20, "timeout");
    const id = setInterval(() => log.push("interval") && clearInterval(id), 1);
  });
  await refreshes(3);
  movie.step(3);
  expect(log.join(", ")).toBe(
    "interval, timer 15, timeout 20, enterFrame 20, timer 30, enterFrame 40, timer 45, timerComplete 45, enterFrame 60",
  );
});

test("sixty steps at 60 frames a second are one second", async () => {
  const { movie } = await open(undefined, { frameRate: 60 });
  const timer = new Timer(100);
  timer.start();
  movie.step(60);
  expect([getTimer(), timer.currentCount]).toEqual([1000, 10]);
  expect(() => new Timer(-1)).toThrow("#2066");
});

test("a loop that waits for getTimer ends, even in a step", async () => {
  const { movie, root } = await open();
  root.addEventListener("enterFrame", () => {
    while (getTimer() < 25);
  });
  movie.step();
  expect(getTimer()).toBe(25);
});

test("a playing movie gets frames and timers, and a paused or hidden one loses no time", async () => {
  const { movie, root } = await open(undefined, { autoplay: true });
  const timer = new Timer(5);
  timer.start();
  const frames = record(root, ["enterFrame"]);
  await expect.poll(() => Math.min(frames.length, timer.currentCount), { timeout: 60_000 }).toBeGreaterThan(2);

  movie.pause();
  const before = [frames.length, timer.currentCount, getTimer()];
  await refreshes(4);
  expect([frames.length, timer.currentCount, getTimer()]).toEqual(before);

  movie.play();
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  document.dispatchEvent(new window.Event("visibilitychange"));
  const [time, count] = [getTimer(), frames.length];
  await refreshes(4);
  expect([getTimer(), frames.length]).toEqual([time, count]);
  hidden.mockRestore();
  document.dispatchEvent(new window.Event("visibilitychange"));
  await expect.poll(getTimer).toBeGreaterThan(time);
});

test("an uncaught error is reported, and the other listeners and later frames still run", async () => {
  const { movie, root, errors } = await open();
  root.addEventListener("enterFrame", () => root.getChildAt(5));
  const frames = record(root, ["enterFrame"]);
  setTimeout(() => root.addChild(null), 1);
  movie.step(2);
  expect([frames.length, errors.splice(0).map((error) => error.errorID)]).toEqual([2, [2007, 2006, 2006]]);

  root.loaderInfo.uncaughtErrorEvents.addEventListener("uncaughtError", (event) => event.preventDefault());
  movie.step();
  expect(errors).toEqual([]);
});

test("without onError, an error is shown once as text and raised in the page", async () => {
  const { movie, root, holder } = await open(undefined, { onError: undefined });
  const raised = [];
  const catchIt = (event) => raised.push(event.error.message) && event.preventDefault();
  addEventListener("error", catchIt, { signal: movie.signal });
  root.addEventListener("enterFrame", () => {
    throw new Error("<img src=x>");
  });
  movie.step(2);
  await refreshes(1);
  expect(raised).toEqual(["<img src=x>", "<img src=x>"]);
  expect(holder.querySelector("[role=alert]").textContent).toBe("DismissError: <img src=x>\n");
  expect(holder.querySelector("img")).toBeNull();
});

test("two movies have their own frames, clocks, timers and errors", async () => {
  const logs = [[], []];
  const build = (log) => (root) => {
    root.addEventListener(Event.ENTER_FRAME, () => log.push(getTimer()));
    setTimeout(() => root.getChildAt(0), 15);
  };
  const slow = await open(build(logs[0]), { frameRate: 10 });
  const fast = await open(build(logs[1]), { frameRate: 100 });
  slow.movie.step(2);
  fast.movie.step();
  expect([logs, slow.errors.splice(0).length, fast.errors.length]).toEqual([[[100, 200], [10]], 1, 0]);
});

test("the inspector opens on request, and closes with the movie", async () => {
  const before = document.body.children.length;
  const { movie } = await open(({ stage }) => fill3D(stage.stage3Ds[0], [0, 0, 0]), { inspector: true });
  expect(document.body.lastElementChild.shadowRoot.textContent).toContain("Capture");
  movie.dispose();
  expect(document.body.children).toHaveLength(before + 1);
});

test("a movie can dispose of itself in the middle of a frame", async () => {
  const { movie, root, holder } = await open();
  const log = record(root, ["enterFrame", "exitFrame"]);
  root.addEventListener("enterFrame", () => movie.dispose());
  movie.step(3);
  movie.play();
  expect([log, movie.playing, holder.children.length]).toEqual([["enterFrame"], false, 0]);
});

test("contexts arrive in the order of their slots, whichever was asked for first", async () => {
  const log = [];
  await open(({ stage }) => {
    for (const slot of [1, 0]) {
      stage.stage3Ds[slot].addEventListener(Event.CONTEXT3D_CREATE, () => log.push(slot));
      stage.stage3Ds[slot].requestContext3D();
    }
  });
  expect(log).toEqual([0, 1]);
});

test("a root that fails on the stage is not made twice, and can be made off it and added", async () => {
  const log = [];
  const build = (root) => (root.stage ? root.missing.call() : record(root, ["addedToStage"], () => "added", log));
  await expect(open(build, { lenient: true })).rejects.toThrow("call");
  const { root, stage } = await open(build, { offStage: true });
  expect([root.parent === stage, log]).toEqual([true, ["added"]]);
});

test("on an iPhone, which has no full screen or pointer lock, asking for them only warns", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const { movie, stage } = await open();
  Object.assign(movie.element, { requestFullscreen: undefined, requestPointerLock: undefined, matches: undefined });
  stage.displayState = "fullScreen";
  stage.mouseLock = true;
  expect([stage.displayState, stage.mouseLock, warn.mock.calls.length]).toEqual(["normal", false, 2]);
  warn.mockRestore();
});

test("hitTestPoint takes its point in the root's coordinates, wherever that has moved", async () => {
  const { root } = await open();
  const child = root.addChild(new Sprite());
  child.graphics.beginFill(0);
  child.graphics.drawRect(0, 0, 10, 10);
  root.x = 50;
  expect([child.hitTestPoint(5, 5), child.hitTestPoint(5, 5, true), child.hitTestPoint(55, 5)]).toEqual([
    true,
    true,
    false,
  ]);
});
