import { Event, GameInput, GameInputEvent } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";

test("a game controller is announced, reports changes once enabled, and is taken away", () => {
  const pads = [null];
  vi.useFakeTimers();
  vi.stubGlobal("navigator", { getGamepads: () => pads });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const log = [];
  const input = new GameInput();
  for (const type of [GameInputEvent.DEVICE_ADDED, GameInputEvent.DEVICE_REMOVED]) {
    input.addEventListener(type, ({ device }) => log.push(`${type} ${device.name} ${GameInput.numDevices}`));
  }

  pads[1] = { id: "Pad", index: 1, axes: [-0.5], buttons: [{ value: 0 }, { value: 1 }] };
  vi.advanceTimersByTime(50);
  const device = GameInput.getDeviceAt(0);
  for (let i = 0; i < device.numControls; i++) {
    device.getControlAt(i).addEventListener(Event.CHANGE, ({ target }) => log.push(`${target.id} ${target.value}`));
  }
  device.enabled = true;
  vi.advanceTimersByTime(50);
  pads[1] = null;
  vi.advanceTimersByTime(50);

  expect(log).toEqual(["deviceAdded Pad 1", "AXIS_0 -0.5", "BUTTON_2 1", "deviceRemoved Pad 0"]);
  expect(() => GameInput.getDeviceAt(0)).toThrow(/#2006/);
});
