import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { Event } from "../events/Event.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import type { Listener } from "../events/IEventDispatcher.ts";
import { InvokeEvent } from "../events/InvokeEvent.ts";
import { KeyboardEvent } from "../events/KeyboardEvent.ts";
import { after, type Clock, currentClock } from "../system/clock.ts";
import { currentRuntime, type Runtime } from "../system/runtime.ts";
import { SystemIdleMode } from "./SystemIdleMode.ts";

const applications: WeakMap<Clock, NativeApplication> = /* @__PURE__ */ new WeakMap();

/** AIR's application, which here is the movie. It hears of focus, keys, the network, its start and the page's end. */
export class NativeApplication extends EventDispatcher {
  #wasInvoked: boolean = false;
  #idleMode: string = SystemIdleMode.NORMAL;
  #wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

  static get nativeApplication(): NativeApplication {
    const application = applications.get(currentClock()) ?? new NativeApplication().#join(currentRuntime());
    applications.set(currentClock(), application);
    return application;
  }

  /** A SystemIdleMode. Where the browser allows, KEEP_AWAKE keeps the screen on while the movie plays. */
  get systemIdleMode(): string {
    return this.#idleMode;
  }
  set systemIdleMode(mode: string) {
    this.#idleMode = mode;
    this.#holdScreen();
  }

  /** As in AIR, the first to listen for INVOKE is told of the start. */
  override addEventListener<Type extends string>(
    type: string & Type,
    listener: Listener<Type>,
    useCapture: boolean = false,
    priority: int = 0,
    useWeakReference: boolean = false,
  ): void {
    super.addEventListener(type, listener, useCapture, priority, useWeakReference);
    if (type !== InvokeEvent.INVOKE || this.#wasInvoked) return;
    this.#wasInvoked = true;
    after(currentClock(), 0, () => this.dispatchEvent(new InvokeEvent(type)));
  }

  /** Disposes of the movie, once the code that is running has finished. */
  exit(_errorCode: int = 0): void {
    queueMicrotask(() => this.$runtime?.dispose());
  }

  #join(runtime: Runtime | null): this {
    this.$runtime = runtime;
    if (!runtime) return this;
    const { broadcasts, clock, signal, stage } = runtime;
    for (const type of [Event.ACTIVATE, Event.DEACTIVATE]) broadcasts.setMember(type, this, true);
    const passOn = (event: Event): void => {
      if (!this.dispatchEvent(event.clone())) event.preventDefault();
    };
    for (const type of [KeyboardEvent.KEY_DOWN, KeyboardEvent.KEY_UP]) stage.addEventListener(type, passOn);
    const pageEvents = { pagehide: Event.EXITING, online: Event.NETWORK_CHANGE, offline: Event.NETWORK_CHANGE };
    for (const [pageType, type] of Object.entries(pageEvents)) {
      window.addEventListener(pageType, () => this.dispatchEvent(new Event(type)), { signal });
    }
    clock.watchers?.add(() => this.#holdScreen());
    return this;
  }

  #holdScreen(): void {
    void this.#wakeLock?.then((lock) => lock?.release());
    const isWanted = this.#idleMode === SystemIdleMode.KEEP_AWAKE && this.$runtime?.clock.running;
    this.#wakeLock = isWanted ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
  }
}

nameClass(NativeApplication, "flash.desktop::NativeApplication");
