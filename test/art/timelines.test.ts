// The orders of events are those that Flash Player's recordings show for movies of the same build.
import {
  ByteArray,
  constructChildren,
  deferChildren,
  MorphShape,
  MovieClip,
  Rectangle,
  Shape,
  SimpleButton,
  Sprite,
} from "molehill";
import { expect, test } from "vitest";
import { artOf, childrenOf, namesIn, play } from "./support.ts";
import {
  binary,
  box,
  button,
  change,
  classes,
  clip,
  frames,
  label,
  morph,
  place,
  rect,
  remove,
  tag,
  text,
  u16,
} from "./write-swf.ts";

const BOX = box(1);
const THREE_FRAMES = clip(2, [place(1, 1)], [], []);

/** A MovieClip class whose constructor is `build`. */
const clipThat = (build) =>
  class extends MovieClip {
    constructor() {
      super();
      build(this);
    }
  };

test("a timeline adds, moves and removes children, and loops", () => {
  const { root, step } = play([
    BOX,
    frames(
      [place(5, 1, { name: "a" })],
      [place(2, 1, { name: "b" }), change(5, { at: { x: 7.5 }, color: [1, 1, 1, 0.5, 0, 0, 0, 0] })],
      [remove(2)],
    ),
  ]);
  const { a } = root;
  const seen = [];
  for (let i = 0; i < 4; i++, step()) seen.push([root.currentFrame, namesIn(root), a.x, a.alpha, root.b?.name]);
  expect(seen).toEqual([
    [1, "a", 0, 1, undefined],
    [2, "b a", 7.5, 0.5, "b"],
    [3, "a", 7.5, 0.5, undefined],
    [1, "a", 0, 1, undefined],
  ]);
  expect([root.a === a, root.b.name, root.totalFrames]).toEqual([true, "b", 3]);
});

test("a child is in place in its constructor, and is its parent's property in the parent's", () => {
  const log = [];
  class Main extends MovieClip {
    static {
      deferChildren(Main);
    }
    hero = null;
    constructor() {
      super();
      constructChildren(this);
      log.push(`main has ${this.hero.name}`);
    }
  }
  const Hero = clipThat((hero) => log.push(`${hero.name} at ${hero.x} in ${hero.parent} on ${hero.stage}`));
  play([BOX, THREE_FRAMES, frames([place(1, 2, { name: "hero", at: { x: 3 } })])], { 0: Main, 2: Hero });
  expect(log).toEqual(["hero at 3 in [object Main] on [object Stage]", "main has hero"]);
});

test("a frame is entered, built, scripted from the top down, and left", () => {
  const log = [];
  const Main = clipThat((main) => {
    for (const type of ["enterFrame", "frameConstructed", "exitFrame"]) {
      main.addEventListener(type, () => log.push(`${type} ${main.currentFrame} ${main.late?.name}`));
    }
    main.addFrameScript(1, () => log.push("main's script"));
  });
  const Late = clipThat((late) => {
    log.push("constructed");
    for (const type of ["added", "addedToStage"]) late.addEventListener(type, () => log.push(type));
    late.addFrameScript(0, () => log.push("child's script"));
  });
  const { step } = play([BOX, THREE_FRAMES, frames([], [place(1, 2, { name: "late" })])], { 0: Main, 2: Late });
  log.length = 0;
  step();
  expect(log).toEqual([
    "enterFrame 2 undefined",
    "constructed",
    "added",
    "addedToStage",
    "frameConstructed 2 late",
    "main's script",
    "child's script",
    "exitFrame 2 late",
  ]);
});

test("a goto builds and scripts its frame at once, but from the clip's own script only after that", () => {
  const log = [];
  const { root } = play([BOX, frames([], [place(1, 1, { name: "a" })], [remove(1)])]);
  root.addFrameScript(
    ...[1, () => log.push(`two with ${root.a.name}`, root.gotoAndStop(3) ?? `still ${root.currentFrame}`)],
    ...[2, () => log.push("three")],
  );
  root.gotoAndPlay(2);
  expect([log, root.currentFrame, root.isPlaying]).toEqual([["two with a", "still 2", "three"], 3, false]);
});

test("a jump makes no child of the frames on the way, and a rewind makes later ones anew", () => {
  let made = 0;
  const tags = [
    BOX,
    THREE_FRAMES,
    frames([], [place(1, 2, { name: "a" })], [remove(1), place(1, 2, { name: "a", ratio: 2 })], [remove(1)]),
  ];
  const { root } = play(tags, { 2: clipThat(() => made++) });
  const counts = [4, 3, 2, 2].map((frame) => root.gotoAndStop(frame) ?? made);
  expect(counts).toEqual([0, 1, 2, 2]);
});

test("a clip made by code lags a frame, and plays on off the display list", () => {
  const Walker = clipThat(() => {});
  const { root, step } = play([BOX, THREE_FRAMES, frames([place(1, 2, { name: "placed" })])], { 2: Walker });
  const made = new Walker();
  step(2);
  expect([root.placed.currentFrame, made.currentFrame]).toEqual([3, 2]);
});

test("a clip that its timeline has removed stops, and one that code has removed does not", () => {
  const tags = [place(1, 2, { name: "a" }), place(2, 2, { name: "b" })];
  const { root, step } = play([BOX, THREE_FRAMES, frames(tags, [remove(1)], [], [])]);
  const { a, b } = root;
  root.removeChild(b);
  step(2);
  expect([a.currentFrame, b.currentFrame, root.numChildren]).toEqual([2, 3, 0]);
  step(2);
  expect([namesIn(root), root.b === b]).toEqual(["a b", false]);
});

test("code that moves a child, or restacks it, takes that out of the timeline's hands", () => {
  const first = [place(1, 1, { name: "moved" }), place(2, 1, { name: "raised" })];
  const { root, step } = play([
    BOX,
    frames(first, [change(1, { at: { x: 9 } }), remove(2), place(3, 1, { name: "c" })], []),
  ]);
  root.moved.y = 1;
  root.addChild(root.raised);
  step();
  expect([root.moved.x, namesIn(root)]).toEqual([0, "moved raised c"]);
  expect(() => Object.assign(root.moved, { name: "other" })).toThrow("#2078");
});

test("labels and scenes are found and told, with frames counted within a scene", () => {
  const scenes = tag(86, 2, 0, text("Intro"), 2, text("Game"), 2, 1, text("logo"), 3, text("end"));
  const { root } = play([scenes, frames([], [], [], [], [])]);
  const where = () => [root.currentScene.name, root.currentFrame, root.currentLabel, root.currentFrameLabel];
  expect(where()).toEqual(["Intro", 1, null, null]);
  root.gotoAndStop("end");
  expect(where()).toEqual(["Game", 2, "end", "end"]);
  root.gotoAndStop("3");
  expect(where()).toEqual(["Game", 3, "end", null]);
  root.gotoAndStop(2, "Intro");
  expect(where()).toEqual(["Intro", 2, "logo", "logo"]);
  root.nextScene();
  expect(root.currentLabels.map(({ name, frame }) => [name, frame])).toEqual([["end", 2]]);
  expect(root.scenes.map(({ numFrames }) => numFrames)).toEqual([2, 3]);
  expect(() => root.gotoAndStop("logo", "Game")).toThrow("#2109: Frame label logo not found in scene Game.");
  expect(() => root.gotoAndStop(1, "Credits")).toThrow("#2108");
});

test("a crowd of clips whose scripts all jump in one frame all arrive", () => {
  const Jumper = clipThat((jumper) => jumper.addFrameScript(1, () => jumper.gotoAndStop(3)));
  const crowd = Array.from({ length: 3000 }, (_, depth) => place(depth, 2));
  const { root, step } = play([BOX, THREE_FRAMES, frames(crowd)], { 2: Jumper });
  step();
  expect(new Set(childrenOf(root).map(({ currentFrame }) => currentFrame))).toEqual(new Set([3]));
});

test("a MovieClip with no symbol is at frame 0 of 1", () => {
  const { currentFrame, totalFrames, currentLabels } = new MovieClip();
  expect([currentFrame, totalFrames, currentLabels]).toEqual([0, 1, []]);
});

test("an error in a constructor or a script is reported, and the movie goes on", () => {
  const fail = (message) => () => {
    throw new Error(message);
  };
  const linked = { 0: clipThat((main) => main.addFrameScript(0, fail("script"))), 2: clipThat(fail("constructor")) };
  const { root, errors } = play([BOX, THREE_FRAMES, frames([place(1, 2), place(2, 1)])], linked);
  expect([errors.splice(0).map(({ message }) => message), root.numChildren]).toEqual([["constructor", "script"], 2]);
});

test("a child's name cannot replace what JavaScript or Molehill keeps on its parent", () => {
  const names = ["__proto__", "constructor", "$children"];
  const { root } = play([BOX, frames(names.map((name, i) => place(i + 1, 1, { name })))]);
  expect([root instanceof MovieClip, typeof root.constructor, namesIn(root)]).toEqual([
    true,
    "function",
    names.join(" "),
  ]);
});

test("a drawing is swapped within its Shape, and editing one instance leaves the others alone", () => {
  const { root, step } = play([
    BOX,
    box(2, [0, 0, 0], 30),
    frames([place(1, 1), place(2, 1)], [place(1, 2, { replaces: true })]),
  ]);
  const [first, second] = childrenOf(root);
  second.graphics.drawRect(0, 0, 50, 50);
  const widths = [first.width, second.width];
  step();
  expect([first instanceof Shape, widths, root.getChildAt(0) === first, first.width]).toEqual([
    true,
    [10, 50],
    true,
    30,
  ]);
});

test("a morph is as far between its ends as its ratio says", () => {
  const tween = morph(1, [0, 0, 10, 10], [30, 0, 40, 10], [0, 0, 0, 255], [0, 0, 0, 255]);
  const { root, step } = play([tween, frames([place(1, 1, { ratio: 0 })], [change(1, { ratio: 65535 / 3 })])]);
  step();
  expect([root.getChildAt(0) instanceof MorphShape, root.getBounds(root)]).toEqual([
    true,
    new Rectangle(10, 0, 20, 10),
  ]);
});

test("a button's state is its one layer, or a Sprite of several", () => {
  const { root } = play([
    BOX,
    button(2, [1 | 2, 1, { x: 4 }], [2, 1, { x: 20 }]),
    frames([place(1, 2, { name: "ok" })]),
  ]);
  const { upState, overState, downState } = root.ok;
  expect([root.ok instanceof SimpleButton, `${upState}`, upState.x]).toEqual([true, "[object Shape]", 4]);
  expect([overState.width, downState.numChildren]).toEqual([26, 0]);
});

test("a symbol's class, and its subclasses, are born with its contents", () => {
  const grid = tag(78, u16(2), rect(2, 2, 6, 6));
  const art = artOf(
    BOX,
    clip(2, [label("one"), place(1, 1)], []),
    grid,
    binary(3, "abc"),
    classes({ Panel: 2, Data: 3 }),
  );
  class Data extends ByteArray {}
  art.link(Data, "Data");
  class Panel extends art.link(class extends Sprite {}, "Panel") {}
  const data = new (class extends Data {})();
  expect([data.position, `${data}`, new ByteArray().length]).toEqual([0, "abc", 0]);
  expect([new Panel().width, new Panel().scale9Grid, new Sprite().numChildren]).toEqual([
    10,
    new Rectangle(2, 2, 6, 6),
    0,
  ]);
});
