import { ErrorEvent, Event, EventDispatcher, KeyboardEvent, MouseEvent, Sprite, TimerEvent } from "molehill";
import { expect, test } from "vitest";

test("listeners run by priority, then in the order of adding, and a repeat is ignored", () => {
  const dispatcher = new EventDispatcher();
  const log = [];
  const first = () => log.push("first");
  dispatcher.addEventListener("x", () => log.push("low"), false, -1);
  dispatcher.addEventListener("x", first);
  dispatcher.addEventListener("x", () => log.push("second"));
  dispatcher.addEventListener("x", first, false, 9);
  dispatcher.addEventListener("x", () => log.push("high"), false, 1);
  dispatcher.dispatchEvent(new Event("x"));
  expect(log).toEqual(["high", "first", "second", "low"]);
});

test("the list of listeners is fixed when a dispatch starts", () => {
  const dispatcher = new EventDispatcher();
  const log = [];
  const removed = () => log.push("removed");
  const added = () => log.push("added");
  dispatcher.addEventListener("x", () => {
    dispatcher.removeEventListener("x", removed);
    dispatcher.addEventListener("x", added);
  });
  dispatcher.addEventListener("x", removed);
  dispatcher.dispatchEvent(new Event("x"));
  dispatcher.dispatchEvent(new Event("x"));
  expect(log).toEqual(["removed", "added"]);
});

test("removing the last listener clears hasEventListener, and removing an unknown one does nothing", () => {
  const dispatcher = new EventDispatcher();
  const listener = () => {};
  dispatcher.removeEventListener("x", listener);
  dispatcher.addEventListener("x", listener);
  dispatcher.removeEventListener("x", listener, true);
  expect(dispatcher.hasEventListener("x")).toBe(true);
  dispatcher.removeEventListener("x", listener);
  expect(dispatcher.hasEventListener("x")).toBe(false);
  expect(() => dispatcher.addEventListener("x", null)).toThrow("#2007: Parameter listener");
});

function family() {
  const top = Object.assign(new Sprite(), { name: "top" });
  const middle = top.addChild(Object.assign(new Sprite(), { name: "middle" }));
  const leaf = middle.addChild(Object.assign(new Sprite(), { name: "leaf" }));
  const log = [];
  for (const object of [top, middle, leaf]) {
    for (const capture of [true, false]) {
      object.addEventListener("x", (event) => log.push(`${event.currentTarget.name} ${event.eventPhase}`), capture);
    }
  }
  return { top, middle, leaf, log };
}

test("an event is captured on its way down, and bubbles up only if it says so", () => {
  const { leaf, log } = family();
  leaf.dispatchEvent(new Event("x", true));
  expect(log.splice(0)).toEqual(["top 1", "middle 1", "leaf 2", "middle 3", "top 3"]);
  leaf.dispatchEvent(new Event("x"));
  expect(log).toEqual(["top 1", "middle 1", "leaf 2"]);
});

test.each([
  ["stopPropagation", ["top 1", "middle 1", "leaf 2"]],
  ["stopImmediatePropagation", ["top 1", "middle 1"]],
])("%s ends the event's way", (method, expected) => {
  const { leaf, log } = family();
  leaf.addEventListener("x", (event) => event[method](), false, 1);
  leaf.dispatchEvent(new Event("x", true));
  expect(log).toEqual(expected);
});

test("an event from a dispatcher that a display object holds passes through that object's parents", () => {
  const { leaf, log } = family();
  new EventDispatcher(leaf).dispatchEvent(new Event("x", true));
  expect(log).toEqual(["top 1", "middle 1", "middle 3", "top 3"]);
});

test("willTrigger looks up the display list", () => {
  const { top, leaf } = family();
  top.addEventListener("y", () => {});
  expect([leaf.hasEventListener("y"), leaf.willTrigger("y"), leaf.willTrigger("z")]).toEqual([false, true, false]);
});

test("only a cancelable event can be prevented", () => {
  const dispatcher = new EventDispatcher();
  dispatcher.addEventListener("x", (event) => event.preventDefault());
  expect(dispatcher.dispatchEvent(new Event("x"))).toBe(true);
  expect(dispatcher.dispatchEvent(new Event("x", false, true))).toBe(false);
});

test("an event that is passed on is cloned, and a held dispatcher speaks for its owner", () => {
  const owner = {};
  const [inner, outer] = [new EventDispatcher(), new EventDispatcher(owner)];
  const original = new ErrorEvent("error", false, false, "no", 7);
  const received = [];
  inner.addEventListener("error", (event) => outer.dispatchEvent(event));
  outer.addEventListener("error", (event) => received.push(event));
  inner.dispatchEvent(original);
  expect(original.target).toBe(inner);
  expect(received[0].target).toBe(owner);
  expect([received[0].text, received[0].errorID]).toEqual(["no", 7]);
});

test("an event is not cloned if nobody has heard it yet, or if it hides its target", () => {
  class Reusable extends Event {
    get target() {
      return null;
    }
  }
  const dispatcher = new EventDispatcher();
  const received = [];
  dispatcher.addEventListener("x", (event) => received.push(event));
  const [unheard, reusable] = [new Event("x"), new Reusable("x")];
  new EventDispatcher().dispatchEvent(unheard);
  const sent = [unheard, reusable, reusable, unheard];
  for (const event of sent) dispatcher.dispatchEvent(event);
  expect(received.map((event, i) => event === sent[i])).toEqual([true, true, true, false]);
});

test("a clone method that gives null is refused", () => {
  const dispatcher = new EventDispatcher();
  dispatcher.addEventListener("x", () => {});
  const event = Object.assign(new Event("x"), { clone: () => null });
  dispatcher.dispatchEvent(event);
  expect(() => dispatcher.dispatchEvent(event)).toThrow("#2007");
});

test("events print as Flash Player's did", () => {
  expect(String(new TimerEvent("timer"))).toBe('[TimerEvent type="timer" bubbles=false cancelable=false eventPhase=2]');
  expect(String(new MouseEvent("click", false, true, 50, 50))).toBe(
    '[MouseEvent type="click" bubbles=false cancelable=true eventPhase=2 localX=50 localY=50 stageX=0 stageY=0 ' +
      "relatedObject=null ctrlKey=false altKey=false shiftKey=false buttonDown=false delta=0]",
  );
  expect(new KeyboardEvent("keyDown", true, false, 97, 65).clone()).toMatchObject({ charCode: 97, keyCode: 65 });
});
