import { Accelerometer, AccelerometerEvent } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";

/** A page on a device whose screen is turned by `angle`. It gives the readings, and a way to move the device. */
function device({ isPhone = true, angle = 0 } = {}) {
  const page = new EventTarget();
  vi.useFakeTimers();
  vi.stubGlobal("DeviceMotionEvent", Event);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("matchMedia", () => ({ matches: isPhone }));
  vi.stubGlobal("navigator", { userAgent: "Linux" });
  vi.stubGlobal("screen", { orientation: { angle } });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const sensor = new Accelerometer();
  const readings = [];
  sensor.addEventListener(AccelerometerEvent.UPDATE, (event) =>
    readings.push([event.accelerationX, event.accelerationY, event.accelerationZ]),
  );
  const move = (x, y, z) =>
    page.dispatchEvent(Object.assign(new Event("devicemotion"), { accelerationIncludingGravity: { x, y, z } }));
  return { sensor, readings, move };
}

test("on a desktop an Accelerometer can be made, and sends nothing", () => {
  const { readings, move } = device({ isPhone: false });
  move(0, 0, 9.81);
  expect([Accelerometer.isSupported, readings]).toEqual([false, []]);
});

test.each([
  ["upright", 0, [0, 9.81, 0]],
  ["with its top to the left", 90, [9.81, 0, 0]],
  ["with its top to the right", 270, [-9.81, 0, 0]],
])("a phone that stands %s feels one gravity up its screen", (_, angle, forces) => {
  const { readings, move } = device({ angle });
  move(...forces);
  expect(readings).toEqual([[0, 1, 0].map((value) => expect.closeTo(value))]);
});

test("updates come no sooner than was asked, and an empty reading is none", () => {
  const { sensor, readings, move } = device();
  sensor.setRequestedUpdateInterval(100);
  move(null, null, null);
  for (const z of [1, 2, 3]) {
    move(0, 0, z * 9.81);
    vi.advanceTimersByTime(60);
  }
  expect(readings.map(([, , z]) => Math.round(z))).toEqual([1, 3]);
});
