import {
  Clipboard,
  Keyboard,
  Mouse,
  Multitouch,
  navigateToURL,
  Shape,
  TextField,
  TextFormat,
  URLRequest,
} from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { box, record } from "./shapes.ts";
import { addHolder, open } from "./support.ts";

const keys = (stage) =>
  record(stage, ["keyDown", "keyUp"], (event) => `${event.type} ${event.keyCode} ${event.charCode}`);
const clickAt = (movie, x, y, options = {}) => userEvent.click(movie.element, { position: { x, y }, ...options });

/** Sends an event at a CSS pixel of the movie, and says whether the page's own action was prevented. */
function send(movie, kind, type, x, y, details = {}) {
  const { left, top } = movie.element.getBoundingClientRect();
  const place = { clientX: left + x, clientY: top + y, bubbles: true, cancelable: true };
  return !movie.element.dispatchEvent(new kind(type, { ...place, ...details }));
}

test("keys reach a page's only movie without a click, with Flash's codes", async () => {
  const { stage } = await open();
  const log = keys(stage);
  await userEvent.keyboard("a{ArrowLeft}{Enter}");
  expect(log).toEqual(["keyDown 65 97", "keyUp 65 97", "keyDown 37 0", "keyUp 37 0", "keyDown 13 13", "keyUp 13 13"]);
  expect([Keyboard.A, Keyboard.LEFT, Keyboard.NUMPAD_ADD, Keyboard.F12]).toEqual([65, 37, 107, 123]);
});

test("either Cmd is COMMAND, and brings up the keys whose release a Mac kept quiet about", async () => {
  const { movie, stage } = await open();
  const log = keys(stage);
  const key = (type, key, code, keyCode) => send(movie, KeyboardEvent, type, 0, 0, { key, code, keyCode });
  key("keydown", "Shift", "ShiftLeft", 16);
  key("keydown", "Meta", "MetaRight", 93);
  key("keydown", "w", "KeyW", 87);
  key("keyup", "Meta", "MetaRight", 93);
  expect(log).toEqual(["keyDown 16 0", "keyDown 15 0", "keyDown 87 119", "keyUp 87 119", "keyUp 15 0"]);
});

test("typing in the page's own field does not reach the movie, and Tab leaves the movie", async () => {
  const { movie, stage } = await open();
  const input = addHolder().appendChild(document.createElement("input"));
  const log = keys(stage);
  movie.element.focus();
  await userEvent.keyboard("{Tab}x");
  expect([document.activeElement, input.value]).toEqual([input, "x"]);
  expect(log).toEqual(["keyDown 9 9", "keyUp 9 9"]);
});

test("of two movies, only the focused one gets keys; the other is deactivated and its keys come up", async () => {
  const [first, second] = [await open(), await open()];
  const logs = [keys(first.stage), keys(second.stage)];
  await clickAt(first.movie, 5, 5);
  record(first.root, ["activate", "deactivate"], undefined, logs[0]);
  await userEvent.keyboard("{a>}");
  await clickAt(second.movie, 5, 5);
  await userEvent.keyboard("{b>}");
  await clickAt(first.movie, 5, 5);
  expect(logs).toEqual([
    ["keyDown 65 97", "keyUp 65 97", "deactivate", "activate"],
    ["keyDown 66 98", "keyUp 66 98"],
  ]);
  await userEvent.keyboard("{/a}{/b}");
});

test("arrows, the wheel and the right button act on the page unless the movie listens for them", async () => {
  const { movie, stage } = await open();
  const prevented = () => [
    send(movie, KeyboardEvent, "keydown", 0, 0, { key: "ArrowDown", keyCode: 40 }),
    send(movie, WheelEvent, "wheel", 5, 5, { deltaY: 100 }),
    send(movie, MouseEvent, "contextmenu", 5, 5),
    send(movie, KeyboardEvent, "keydown", 0, 0, { key: "F5", keyCode: 116 }),
  ];
  expect(prevented()).toEqual([false, false, false, false]);
  record(stage, ["keyDown", "mouseWheel", "rightMouseDown"]);
  expect(prevented()).toEqual([true, true, true, false]);
});

test("a notch of the wheel is three lines, positive away from the user", async () => {
  const { movie, stage } = await open();
  const log = record(stage, ["mouseWheel"], (event) => event.delta);
  const turns = [{ deltaY: -100 }, { deltaY: 120 }, { deltaY: 120 }, { deltaY: 3, deltaMode: 1 }];
  for (const turn of turns) send(movie, WheelEvent, "wheel", 5, 5, turn);
  expect(log).toEqual([3, -3, -3, -3]);
});

test("the mouse is in stage coordinates however the movie is scaled, and can be polled", async () => {
  const { movie, stage, root } = await open(undefined, { css: "width:100px;height:150px" });
  const button = root.addChild(box(0, 100, 20, 20, 20, { name: "button", scaleX: 2 }));
  const describe = (event) => `${event.type} ${event.target.name} ${event.stageX},${event.stageY} ${event.localX}`;
  const log = record(stage, ["mouseDown", "mouseUp", "click"], describe);
  send(movie, PointerEvent, "pointerdown", 60, 65, { buttons: 1 });
  send(movie, PointerEvent, "pointerup", 60, 65);
  expect(log).toEqual(["mouseDown button 120,30 10", "mouseUp button 120,30 10", "click button 120,30 10"]);
  expect([stage.mouseX, root.mouseY, button.mouseX]).toEqual([120, 30, 10]);
});

test("each real button sends its own events, and a double click needs doubleClickEnabled", async () => {
  const { movie, stage } = await open();
  const log = record(stage, ["click", "doubleClick", "rightMouseDown", "rightClick", "middleMouseUp"]);
  await clickAt(movie, 5, 5, { button: "right" });
  await clickAt(movie, 5, 5, { button: "middle" });
  await clickAt(movie, 5, 5);
  expect(log.splice(0)).toEqual(["rightMouseDown", "rightClick", "middleMouseUp", "click"]);
  for (const doubleClickEnabled of [false, true]) {
    Object.assign(stage, { doubleClickEnabled });
    for (const buttons of [1, 0, 1, 0])
      send(movie, PointerEvent, buttons ? "pointerdown" : "pointerup", 50, 50, { buttons });
  }
  expect(log).toEqual(["click", "click", "click", "doubleClick"]);
});

test("the target is the topmost shape that takes the mouse", async () => {
  const { movie, stage, root } = await open();
  const panel = root.addChild(box(0, 0, 0, 50, 50, { name: "panel" }));
  const knob = panel.addChild(box(0, 0, 0, 20, 20, { name: "knob" }));
  const disc = root.addChild(new Shape());
  disc.graphics.beginFill(0);
  disc.graphics.drawCircle(150, 50, 40);
  const log = record(stage, ["mouseMove"], (event) => (event.target === stage ? "stage" : event.target.name));
  const move = (x, y) => send(movie, PointerEvent, "pointermove", x, y, { button: -1 });
  for (const [x, y] of [
    [10, 10],
    [40, 40],
    [150, 50],
    [113, 13],
  ])
    move(x, y);
  for (const [object, change] of [
    [knob, { mouseEnabled: false }],
    [knob, { mouseEnabled: true }],
    [panel, { mouseChildren: false }],
    [panel, { visible: false }],
  ]) {
    Object.assign(object, change);
    move(10, 10);
  }
  expect(log).toEqual(["knob", "panel", "root1", "stage", "panel", "knob", "panel", "stage"]);
});

test("over and out follow the target, roll events the container, and the cursor both", async () => {
  const { movie, root } = await open();
  const panel = root.addChild(box(0, 0, 0, 50, 50, { buttonMode: true }));
  panel.addChild(box(0, 0, 0, 20, 20));
  const log = record(panel, ["mouseOver", "mouseOut", "rollOver", "rollOut"]);
  const cursors = [40, 10, 90].map((place) => {
    send(movie, PointerEvent, "pointermove", place, place, { button: -1 });
    return movie.element.style.cursor;
  });
  expect(log).toEqual(["rollOver", "mouseOver", "mouseOut", "mouseOver", "mouseOut", "rollOut"]);
  Mouse.hide();
  expect([...cursors, movie.element.style.cursor]).toEqual(["pointer", "pointer", "", "none"]);
});

test("the first finger works the mouse and can drag a sprite; every finger sends touch events on request", async () => {
  const { movie, stage, root } = await open();
  const card = root.addChild(box(0, 10, 10, 20, 20));
  card.addEventListener("mouseDown", () => card.startDrag());
  Multitouch.inputMode = "touchPoint";
  const log = record(stage, ["mouseDown", "touchBegin", "touchTap"], (event) => `${event.type} ${event.stageX}`);
  const finger = (type, pointerId, x, details) =>
    send(movie, PointerEvent, type, x, 15, { pointerType: "touch", pointerId, isPrimary: pointerId === 1, ...details });
  finger("pointerdown", 1, 15, { buttons: 1 });
  finger("pointerdown", 2, 150, { buttons: 1 });
  finger("pointermove", 1, 45, { buttons: 1, button: -1 });
  finger("pointerup", 2, 150);
  expect([log, card.x]).toEqual([["mouseDown 15", "touchBegin 15", "touchBegin 150", "touchTap 150"], 40]);
});

test("a finger is over each object that it passes, until it lifts", async () => {
  const { movie, stage, root } = await open();
  for (const x of [0, 50]) root.addChild(box(0, x, 0, 50, 50)).name = `at ${x}`;
  Multitouch.inputMode = "touchPoint";
  const log = record(stage, ["touchOver", "touchOut"], (event) => `${event.type} ${event.target.name} ${event.altKey}`);
  const finger = { pointerType: "touch", pointerId: 2, altKey: true };
  send(movie, PointerEvent, "pointerdown", 10, 10, finger);
  send(movie, PointerEvent, "pointermove", 60, 10, finger);
  send(movie, PointerEvent, "pointerup", 60, 10, finger);
  expect(log).toEqual(["touchOver at 0 true", "touchOut at 0 true", "touchOver at 50 true", "touchOut at 50 true"]);
});

test("an input field takes what is typed, within restrict and maxChars", async () => {
  const { movie, stage, root } = await open();
  const field = root.addChild(
    Object.assign(new TextField(), { type: "input", restrict: "0-9^5", maxChars: 3, height: 20 }),
  );
  const log = record(field, ["focusIn", "change", "focusOut"]);
  await clickAt(movie, 50, 10);
  await userEvent.keyboard("1a5234");
  expect([field.text, stage.focus]).toEqual(["123", field]);
  await clickAt(movie, 150, 80);
  expect(log).toEqual(["focusIn", "change", "change", "change", "focusOut"]);
  expect(movie.element.querySelector("input")).toBeNull();
});

test("links and navigateToURL open web pages, and never run script", async () => {
  const opened = vi.spyOn(window, "open").mockReturnValue(null);
  onTestFinished(() => opened.mockRestore());
  const { movie, root, errors } = await open();
  const label = root.addChild(new TextField());
  const links = record(label, ["link"], (event) => event.text);
  for (const href of ["event:go", "javascript:window.ran=1", "page.html"]) {
    label.htmlText = `<a href="${href}">click here</a><img src="x" onerror="window.ran=1">`;
    await clickAt(movie, 10, 8);
  }
  for (const url of [" JaVa\tScript:window.ran=1", "data:text/html,<script>1</script>", `blob:${location.origin}/x`]) {
    expect(() => navigateToURL(new URLRequest(url), "_self")).toThrow("#2169");
  }
  expect([links, errors.splice(0).map((error) => error.errorID), window.ran]).toEqual([["go"], [2169], undefined]);
  expect(opened.mock.calls).toEqual([[new URL("page.html", location.href), "_self", "noopener"]]);
});

test("an input field's box follows displayAsPassword and maxChars both ways", async () => {
  const { movie, stage, root } = await open();
  const field = root.addChild(Object.assign(new TextField(), { type: "input" }));
  stage.focus = field;
  const boxAfter = (settings) => {
    Object.assign(field, settings);
    movie.step();
    const { type, maxLength } = movie.element.querySelector("input");
    return [type, maxLength];
  };
  expect(boxAfter({ displayAsPassword: true })).toEqual(["password", -1]);
  expect(boxAfter({ maxChars: 3 })).toEqual(["password", 3]);
  expect(boxAfter({ displayAsPassword: false })).toEqual(["text", 3]);
  expect(boxAfter({ maxChars: 0 })).toEqual(["text", -1]);
});

test("an input field takes spaces and arrows in a shadow tree too, while the stage listens for keys", async () => {
  const { movie, stage, root } = await open();
  addHolder().attachShadow({ mode: "open" }).append(movie.element);
  keys(stage);
  const field = root.addChild(Object.assign(new TextField(), { type: "input" }));
  stage.focus = field;
  movie.step();
  await userEvent.keyboard("a c{ArrowLeft}b");
  expect(field.text).toBe("a bc");
});

test("typing replaces a selection that code made, in the case that restrict allows, and moves the caret", async () => {
  const { movie, stage, root } = await open();
  const field = root.addChild(Object.assign(new TextField(), { type: "input", text: "ABCD", restrict: "A-Z" }));
  field.setTextFormat(new TextFormat(null, null, 0xff), 0, 1);
  stage.focus = field;
  field.setSelection(1, 3);
  movie.step();
  await userEvent.keyboard("x{Shift>}{ArrowLeft}{/Shift}");
  movie.step();
  expect([field.text, field.selectedText, field.caretIndex, field.getTextFormat(0).color]).toEqual([
    "AXD",
    "X",
    1,
    0xff,
  ]);
});

test("a sprite that edits text itself gets what is typed and pasted", async () => {
  const { movie, stage, root } = await open();
  stage.focus = root.addChild(box(0, 0, 0, 9, 9));
  const log = record(stage.focus, ["textInput"], (event) => event.text);
  record(stage.focus, ["paste"], () => Clipboard.generalClipboard.getData("air:text"), log);
  record(stage.focus, ["selectAll"], undefined, log);
  movie.step();
  await userEvent.keyboard("a b");
  const paste = new ClipboardEvent("paste", { bubbles: true, clipboardData: new DataTransfer() });
  paste.clipboardData.setData("text/plain", "pasted");
  movie.element.dispatchEvent(paste);
  await userEvent.keyboard("{Control>}a{/Control}");
  expect(log).toEqual(["a", " ", "b", "pasted", "selectAll"]);
});
