import { nameClass } from "../../as3/declarations.ts";
import { flashError } from "../../as3/errors.ts";
import type { int } from "../../as3/types.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { GameInputEvent } from "../events/GameInputEvent.ts";
import { type Clock, currentClock } from "../system/clock.ts";
import { GameInputDevice } from "./GameInputDevice.ts";

const POLL_INTERVAL = 16;

/** A movie's controllers, by the browser's index, and those who are told of them. */
interface Watch {
  readonly devices: Map<number, GameInputDevice>;
  readonly inputs: GameInput[];
}

const watches: WeakMap<Clock, Watch> = /* @__PURE__ */ new WeakMap();

const devices = (): GameInputDevice[] => [...(watches.get(currentClock())?.devices.values() ?? [])];

/** Game controllers. As in Flash, none is found until an instance is made. A browser also waits for a button. */
export class GameInput extends EventDispatcher {
  constructor() {
    super();
    const clock = currentClock();
    const watch: Watch = watches.get(clock) ?? { devices: new Map(), inputs: [] };
    watches.set(clock, watch);
    if (watch.inputs.push(this) === 1 && GameInput.isSupported) clock.repeat(POLL_INTERVAL, () => poll(watch));
  }

  static get isSupported(): boolean {
    return globalThis.navigator?.getGamepads !== undefined;
  }

  static get numDevices(): int {
    return devices().length;
  }

  static getDeviceAt(index: int): GameInputDevice {
    const device = devices()[index];
    if (!device) throw flashError(2006);
    return device;
  }
}

/** The browser has no event for a change of a control. */
function poll(watch: Watch): void {
  const pads = navigator.getGamepads();
  const tell = (type: string, device: GameInputDevice): void => {
    for (const input of watch.inputs) input.dispatchEvent(new GameInputEvent(type, false, false, device));
  };
  for (const [index, device] of watch.devices) {
    if (pads[index]?.id === device.name) continue;
    watch.devices.delete(index);
    tell(GameInputEvent.DEVICE_REMOVED, device);
  }
  for (const pad of pads.filter((pad) => pad !== null)) {
    if (!watch.devices.has(pad.index)) {
      const device = new GameInputDevice(pad);
      watch.devices.set(pad.index, device);
      tell(GameInputEvent.DEVICE_ADDED, device);
    }
    watch.devices.get(pad.index)?.$update(pad);
  }
}

nameClass(GameInput, "flash.ui::GameInput");
