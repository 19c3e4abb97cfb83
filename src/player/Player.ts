import type { BitmapData } from "../flash/display/BitmapData.ts";
import type { DisplayObject } from "../flash/display/DisplayObject.ts";
import { LoaderInfo } from "../flash/display/LoaderInfo.ts";
import type { Stage } from "../flash/display/Stage.ts";
import { Broadcasts } from "../flash/display/tree/Broadcasts.ts";
import { constructRoot } from "../flash/display/tree/root.ts";
import { Event } from "../flash/events/Event.ts";
import { UncaughtErrorEvent } from "../flash/events/UncaughtErrorEvent.ts";
import { mountedRuntimes, type Runtime, runAs, switchRuntime, throwLater } from "../flash/system/runtime.ts";
import { describeError } from "./ErrorBanner.ts";
import { FrameOrder } from "./FrameOrder.ts";
import { FramePacer } from "./FramePacer.ts";
import type { Size } from "./fit.ts";
import type { Movie } from "./Movie.ts";
import { MovieClock } from "./MovieClock.ts";
import { type MountOptions, type RootClass, resolveSettings } from "./options.ts";
import { Screen } from "./Screen.ts";

/** Runs one movie: makes its root, and then plays its frames as the display refreshes. */
export class Player<Root extends DisplayObject = DisplayObject> implements Movie<Root>, Runtime {
  readonly fileRoot: string | undefined;
  readonly applicationFiles: Runtime["applicationFiles"];
  readonly storageName: string | undefined;
  readonly isDebugger: boolean;
  readonly clock: MovieClock = new MovieClock();
  readonly broadcasts: Broadcasts = new Broadcasts();
  readonly frameOrder: FrameOrder = new FrameOrder(this);
  readonly root: Root;
  readonly #lifetime: AbortController = new AbortController();
  readonly #pacer: FramePacer = new FramePacer();
  readonly #loaderInfo: LoaderInfo;
  readonly #screen: Screen;
  readonly #onError: MountOptions["onError"];
  readonly #isAir: boolean;
  #playing: boolean = false;
  #refreshRequest: number = 0;
  #refreshTime: number = 0;
  #isInFrame: boolean = false;
  #isReporting: boolean = false;

  constructor(
    rootClass: RootClass<Root>,
    parent: HTMLElement,
    options: MountOptions,
    onStart?: (movie: Movie) => void,
  ) {
    this.fileRoot = options.fileRoot;
    this.applicationFiles = options.applicationFiles;
    this.storageName = options.storageName;
    this.isDebugger = options.isDebugger ?? false;
    this.#isAir = options.air ?? false;
    const settings = resolveSettings(options, rootClass.SWF);
    this.#onError = options.onError;
    mountedRuntimes.push(this);
    const outer = switchRuntime(this);
    this.#screen = new Screen(this, parent, settings, options);
    this.#loaderInfo = new LoaderInfo(null);
    const { parameters } = options;
    this.#loaderInfo.$facts = { ...settings, url: location.href, parameters, bytesLoaded: 1, bytesTotal: 1 };
    this.#screen.listen(document, "visibilitychange", () => this.#setClock());
    try {
      this.#screen.layOut();
      if (options.autoplay ?? true) this.play();
      onStart?.(this);
      this.root = this.#playFirstFrame(rootClass, !options.offStage);
    } catch (error) {
      this.dispose();
      throw error;
    } finally {
      switchRuntime(outer);
    }
  }

  get stage(): Stage {
    return this.#screen.stage;
  }

  get screenSize(): Size {
    return this.#isAir ? this.#screen.view.playerSize : screen;
  }

  get element(): HTMLElement {
    return this.#screen.view.element;
  }

  get playing(): boolean {
    return this.#playing;
  }

  get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  play(): void {
    this.#playing = !this.signal.aborted;
    this.#setClock();
    this.requestRefresh();
  }

  pause(): void {
    this.#playing = false;
    this.#setClock();
  }

  step(frames: number = 1): void {
    if (this.#isInFrame) throw new Error("A movie cannot be stepped from one of its own frames or timers.");
    this.pause();
    this.#runFrames(() => {
      for (let frame = 0; frame < frames && !this.signal.aborted; frame++) {
        this.clock.advance(1000 / this.stage.frameRate);
        this.frameOrder.playFrame();
      }
      this.#paint();
    });
  }

  async screenshot(): Promise<BitmapData> {
    // WebKitGTK can read a canvas only once the code that was drawing on it has ended.
    await undefined;
    if (this.signal.aborted) throw new Error("The movie has been disposed, so there is nothing to take a picture of.");
    return this.#screen.screenshot();
  }

  dispose(): void {
    if (this.signal.aborted) return;
    this.pause();
    this.#lifetime.abort();
    cancelAnimationFrame(this.#refreshRequest);
    this.clock.clear();
    this.broadcasts.clear();
    this.#screen.dispose();
    mountedRuntimes.splice(mountedRuntimes.indexOf(this), 1);
  }

  reportError(error: unknown): void {
    if (this.#isHandledByMovie(error)) return;
    try {
      if (!this.#onError) this.#screen.errors.show(describeError(error));
      (this.#onError ?? throwLater)(error);
    } catch (failure) {
      throwLater(failure);
    }
  }

  /** Asks for a turn at the display's next refresh. A paused movie needs one only to redraw. */
  requestRefresh(): void {
    if (!this.signal.aborted) this.#refreshRequest ||= requestAnimationFrame(this.#onRefresh);
  }

  readonly #onRefresh = (time: number): void => {
    this.#refreshTime = time;
    this.#runFrames(this.#refresh);
    this.#refreshRequest = 0;
    if (this.#playing) this.requestRefresh();
  };

  readonly #refresh = (): void => {
    // Firefox refreshes a hidden tab now and then, and its frames would all see the same time.
    if (this.clock.running) {
      this.clock.runDueTasks();
      const frames = this.#pacer.framesAt(this.#refreshTime, this.stage.frameRate);
      for (let frame = 0; frame < frames && this.#playing; frame++) this.frameOrder.playFrame();
    }
    this.#paint();
  };

  #playFirstFrame(rootClass: RootClass<Root>, bornOnStage: boolean): Root {
    const { stage } = this;
    const info = this.#loaderInfo;
    stage.$loaderInfo = info;
    const root = constructRoot(rootClass, (born) => {
      born.$loaderInfo = info;
      born.name = "root1";
      if (!bornOnStage) return;
      born.$parent = stage;
      stage.$children.push(born);
    });
    info.$facts.content = root;
    if (bornOnStage) {
      root.dispatchEvent(new Event(Event.ADDED, true));
      root.dispatchEvent(new Event(Event.ADDED_TO_STAGE));
    } else stage.addChild(root);
    // After the first frame's script, where a preloader starts to listen, and before any Stage3D is served.
    for (const type of [Event.INIT, Event.COMPLETE])
      this.frameOrder.atFrameEnd(() => info.dispatchEvent(new Event(type)), -1);
    this.frameOrder.finishFrame();
    runAs(this, () => this.#paint());
    return root;
  }

  #runFrames(task: () => void): void {
    this.#isInFrame = true;
    runAs(this, task);
    this.#isInFrame = false;
  }

  #paint(): void {
    if (!this.signal.aborted) this.#screen.paint();
  }

  /** A hidden tab gets no frames, so its clock stops too, and the movie comes back to no leap in time. */
  #setClock(): void {
    const running = this.#playing && !document.hidden;
    if (running !== this.clock.running) this.#pacer.restart();
    this.clock.running = running;
  }

  #isHandledByMovie(error: unknown): boolean {
    const events = this.#loaderInfo.uncaughtErrorEvents;
    if (this.#isReporting || !events.hasEventListener(UncaughtErrorEvent.UNCAUGHT_ERROR)) return false;
    this.#isReporting = true;
    const isHandled = !events.dispatchEvent(
      new UncaughtErrorEvent(UncaughtErrorEvent.UNCAUGHT_ERROR, true, true, error),
    );
    this.#isReporting = false;
    return isHandled;
  }
}
