import { BitmapData, Mouse, MouseCursorData, SimpleButton, TextField } from "molehill";
import { expect, test } from "vitest";
import { box, record } from "../player/shapes.ts";
import { open } from "../player/support.ts";

function point(movie, type, x, y, buttons = 0) {
  const { left, top } = movie.element.getBoundingClientRect();
  const details = {
    clientX: left + x,
    clientY: top + y,
    buttons,
    button: type === "pointermove" ? -1 : 0,
    isPrimary: true,
  };
  movie.element.dispatchEvent(new PointerEvent(type, details));
}

function click(movie, x, y) {
  point(movie, "pointerdown", x, y, 1);
  point(movie, "pointerup", x, y);
}

/** Says whether the movie kept the key from the page. */
const press = (movie, key, details = {}) =>
  !movie.element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, ...details }));

test("a button shows a state for each step of a click, within its shape only", async () => {
  const { movie, root } = await open();
  const [up, over, down, shape] = [1, 2, 3, 50].map((size) => box(0, 0, 0, size, size));
  const button = root.addChild(Object.assign(new SimpleButton(up, over, down, shape), { x: 100 }));
  const clicks = record(button, ["click"]);
  const steps = [
    ["pointermove", 20],
    ["pointermove", 120],
    ["pointerdown", 120, 1],
    ["pointermove", 20, 1],
    ["pointermove", 120, 1],
    ["pointerup", 120],
    ["pointermove", 20],
  ];
  const shown = steps.map(([type, x, buttons]) => {
    point(movie, type, x, 20, buttons);
    return button.width;
  });
  expect([shown, clicks, up.parent, up.stage]).toEqual([[1, 2, 3, 2, 3, 2, 1], ["click"], null, movie.stage]);
});

test("a hit area, even a hidden one, takes the place of a sprite's own shape", async () => {
  const { movie, root } = await open();
  const hitArea = root.addChild(box(0, 100, 0, 50, 50, { visible: false }));
  const clicks = record(root.addChild(box(0, 0, 0, 50, 50, { hitArea })), ["click"], (event) => event.stageX);
  click(movie, 20, 20);
  click(movie, 120, 20);
  expect(clicks).toEqual([120]);
});

test("Tab goes by place, or by tabIndex once there is one, and then lets the page have the key", async () => {
  const { movie, stage, root } = await open();
  const add = (name, x, y, more) => root.addChild(box(0, x, y, 9, 9, { name, buttonMode: true, ...more }));
  const [low, right] = [
    add("low", 0, 50),
    add("right", 100, 0),
    add("left", 0, 5),
    add("hidden", 0, 0, { visible: false }),
  ];
  const visit = (count, details) =>
    Array.from({ length: count }, () => press(movie, "Tab", details) && stage.focus.name);
  expect(visit(4)).toEqual(["left", "right", "low", false]);
  [low.tabIndex, right.tabIndex] = [1, 2];
  expect(visit(2, { shiftKey: true })).toEqual(["right", "low"]);
  const clicks = record(low, ["click"]);
  press(movie, "Enter");
  expect(clicks).toEqual(["click"]);
});

test("a listener can keep the focus from a click or Tab, and an object that is removed loses it", async () => {
  const { movie, stage, root } = await open();
  const [first, second] = [0, 100].map((x) => root.addChild(box(0, x, 0, 50, 50, { tabEnabled: true })));
  click(movie, 20, 20);
  const asked = record(stage, ["mouseFocusChange", "keyFocusChange"], (event) => {
    event.preventDefault();
    return event.target === first && event.relatedObject === second;
  });
  click(movie, 120, 20);
  press(movie, "Tab");
  expect([asked, stage.focus]).toEqual([[true, true], first]);
  const lost = record(stage, ["focusOut"]);
  root.removeChild(first);
  expect([lost, stage.focus]).toEqual([["focusOut"], null]);
});

test("a label is selected by dragging, and copied", async () => {
  const { movie, root } = await open();
  const label = root.addChild(Object.assign(new TextField(), { text: "one two" }));
  point(movie, "pointerdown", label.getCharBoundaries(4).x + 1, 8, 1);
  point(movie, "pointermove", 190, 8, 1);
  movie.element.focus();
  const copy = new ClipboardEvent("copy", { bubbles: true, clipboardData: new DataTransfer() });
  movie.element.dispatchEvent(copy);
  expect([label.selectedText, copy.clipboardData.getData("text/plain")]).toEqual(["two", "two"]);
});

test("a registered cursor shows until it is unregistered", async () => {
  const { movie } = await open();
  Mouse.registerCursor("dot", Object.assign(new MouseCursorData(), { data: [new BitmapData(4, 4)] }));
  Mouse.cursor = "dot";
  expect(movie.element.style.cursor).toContain("data:image/png");
  Mouse.unregisterCursor("dot");
  expect([Mouse.cursor, movie.element.style.cursor]).toEqual(["auto", ""]);
});

test("a field that is being edited still has its text when it is drawn to a bitmap", async () => {
  const { movie, stage, root } = await open();
  stage.focus = root.addChild(Object.assign(new TextField(), { type: "input", text: "█", textColor: 0xff }));
  movie.step();
  const bitmap = new BitmapData(20, 20, false);
  bitmap.draw(stage.focus);
  expect(bitmap.getPixel(5, 9)).toBe(0xff);
});
