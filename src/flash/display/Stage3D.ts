import { nameClass } from "../../as3/declarations.ts";
import { ArgumentError, type FlashError, flashError } from "../../as3/errors.ts";
import type { Context3D } from "../display3D/Context3D.ts";
import type { Context3DProfile } from "../display3D/Context3DProfile.ts";
import type { Context3DRenderMode } from "../display3D/Context3DRenderMode.ts";
import { badChoice, type Choice } from "../display3D/checks/choices.ts";
import { ContextProvider } from "../display3D/context/ContextProvider.ts";
import type { ContextOptions } from "../display3D/context/host.ts";
import { refuseConstruction } from "../display3D/context/Ledger.ts";
import { PROFILES, type ProfileLimits, parseProfile } from "../display3D/context/profiles.ts";
import { errorEventOf, stage3DError } from "../display3D/errors.ts";
import { Event } from "../events/Event.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { Rectangle } from "../geom/Rectangle.ts";

/** What a Stage3D needs from the player. */
export interface Stage3DHost {
  readonly options: ContextOptions;
  /** Runs a task after this frame's `exitFrame`. */
  atFrameEnd(task: () => void): void;
  /** Adds an absolutely positioned canvas to this Stage3D's layer. */
  createCanvas(): HTMLCanvasElement;
  /** Device pixels to each stage pixel. */
  displayScale(): number;
  /** Gives a function that takes the message down again. */
  showError(message: string): () => void;
}

const TAKEN_AWAY = "The browser has taken this movie's WebGL context away. A page can have only about 16 at a time.";

const RENDER_MODES: readonly string[] = ["auto", "software"];

function checkPosition(value: number): number {
  if (value >= -8192 && value <= 8191) return Number(value);
  throw flashError(2006, { as: ArgumentError, hint: `A Stage3D's x and y run from -8192 to 8191, not ${value}.` });
}

/** One of the four 3D layers in `stage.stage3Ds`, between the stage's colour and the display list. */
export class Stage3D extends EventDispatcher {
  readonly #host: Stage3DHost;
  #canvas: HTMLCanvasElement | null = null;
  #provider: ContextProvider | null = null;
  #wanted: readonly ProfileLimits[] = [];
  #hideNotice: (() => void) | null = null;
  #scheduled: boolean = false;
  #disposed: boolean = false;
  #x: number = 0;
  #y: number = 0;
  #visible: boolean = true;
  #size = { width: 0, height: 0 };
  #viewPortSize: { width: number; height: number } | null = null;

  /** @internal */
  constructor(host: Stage3DHost) {
    super();
    if (!host?.createCanvas) refuseConstruction("Stage3D", "stage.stage3Ds");
    this.#host = host;
  }

  /** Null until `context3DCreate`, and again once the context is disposed or lost. */
  get context3D(): Context3D | null {
    return this.#provider?.context ?? null;
  }

  get x(): number {
    return this.#x;
  }

  set x(value: number) {
    this.#x = checkPosition(value);
    this.#place();
  }

  get y(): number {
    return this.#y;
  }

  set y(value: number) {
    this.#y = checkPosition(value);
    this.#place();
  }

  get visible(): boolean {
    return this.#visible;
  }

  set visible(value: boolean) {
    this.#visible = Boolean(value);
    this.#place();
  }

  /** From the pre-release API: places the view, and stretches the back buffer over it. */
  get viewPort(): Rectangle {
    const { width, height } = this.#viewPortSize ?? this.#size;
    return new Rectangle(this.#x, this.#y, width, height);
  }

  set viewPort({ x, y, width, height }: Rectangle) {
    [this.#x, this.#y] = [checkPosition(x), checkPosition(y)];
    this.#viewPortSize = { width, height };
    this.#place();
  }

  /** Ends, after the current frame, in a `context3DCreate` event, or in an `error` event with #3702. */
  requestContext3D<Given extends string>(
    context3DRenderMode: Choice<Context3DRenderMode, Given> = "auto",
    profile: Choice<Context3DProfile, Given> = "baseline",
  ): void {
    if (!RENDER_MODES.includes(context3DRenderMode)) {
      throw badChoice(context3DRenderMode, "context3DRenderMode", RENDER_MODES);
    }
    this.#request([parseProfile(profile ?? "baseline", "profile")]);
  }

  /** Asks for the highest of the listed profiles that the device can run. */
  requestContext3DMatchingProfiles(profiles: string[]): void {
    if (!profiles) throw flashError(1508, { args: ["profiles"], hint: "Pass a list of Context3DProfile strings." });
    if (profiles.length === 0) throw badChoice("", "profiles", Object.keys(PROFILES));
    this.#request(profiles.map((profile) => parseProfile(profile, "profile")));
  }

  /** @internal Null while there is nothing to see. */
  get $shownCanvas(): HTMLCanvasElement | null {
    return this.#visible && this.#size.width > 0 ? this.#canvas : null;
  }

  /** @internal */
  $dispose(): void {
    this.#disposed = true;
    this.#provider?.close(true);
    this.#canvas?.remove();
  }

  #request(wanted: readonly ProfileLimits[]): void {
    if (!this.hasEventListener(Event.CONTEXT3D_CREATE)) {
      throw stage3DError(3688, "Call addEventListener(Event.CONTEXT3D_CREATE, …) first.");
    }
    this.#wanted = wanted;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    this.#host.atFrameEnd(() => {
      this.#scheduled = false;
      if (!this.#disposed) this.#deliver();
    });
  }

  #deliver(): void {
    try {
      if (!this.#open().create(this.#wanted)) return;
    } catch (thrown) {
      const error = thrown as FlashError;
      if (error.errorID !== 3702) throw error;
      this.#host.showError(`${error.message} ${error.hint}`);
      this.dispatchEvent(errorEventOf(error));
      return;
    }
    this.#hideNotice?.();
    this.dispatchEvent(new Event(Event.CONTEXT3D_CREATE));
  }

  #open(): ContextProvider {
    if (this.#provider) return this.#provider;
    const host = this.#host;
    const wantsAnother = (): boolean => this.hasEventListener(Event.CONTEXT3D_CREATE);
    this.#canvas = host.createCanvas();
    this.#place();
    this.#provider = new ContextProvider(this.#canvas, {
      options: host.options,
      displayScale: () => host.displayScale(),
      resized: (width, height) => {
        this.#size = { width, height };
        this.#place();
      },
      later: (task) => host.atFrameEnd(task),
      recreate: () => wantsAnother() && this.#schedule(),
      wantsAnother,
      lost: () => {
        this.#hideNotice = host.showError(TAKEN_AWAY);
      },
    });
    return this.#provider;
  }

  #place(): void {
    if (!this.#canvas) return;
    const { width, height } = this.#viewPortSize ?? this.#size;
    Object.assign(this.#canvas.style, {
      left: `${this.#x}px`,
      top: `${this.#y}px`,
      width: `${width}px`,
      height: `${height}px`,
      visibility: this.$shownCanvas ? "" : "hidden",
    });
  }
}

nameClass(Stage3D, "flash.display::Stage3D");
