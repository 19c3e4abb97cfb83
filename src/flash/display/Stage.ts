import { nameClass } from "../../as3/declarations.ts";
import { flashError } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import { vectorOf } from "../../as3/vector-mark.ts";
import { clampSetting } from "../../movie-limits.ts";
import { Event } from "../events/Event.ts";
import { FocusEvent } from "../events/FocusEvent.ts";
import { Point } from "../geom/Point.ts";
import { Rectangle } from "../geom/Rectangle.ts";
import type { MultitouchInputMode } from "../ui/MultitouchInputMode.ts";
import { DisplayObjectContainer } from "./DisplayObjectContainer.ts";
import { acceptedValue, displayError } from "./errors.ts";
import type { InteractiveObject } from "./InteractiveObject.ts";
import { NativeWindow } from "./NativeWindow.ts";
import type { Stage3D } from "./Stage3D.ts";
import { StageDisplayState } from "./StageDisplayState.ts";
import { StageOrientation } from "./StageOrientation.ts";
import { StageQuality } from "./StageQuality.ts";
import { StageScaleMode } from "./StageScaleMode.ts";
import type { StageHost } from "./tree/StageHost.ts";

interface StageSettings {
  readonly width: int;
  readonly height: int;
  readonly frameRate: number;
  readonly backgroundColor: uint;
}

/**
 * The top of a movie's display list, and the way to its Stage3Ds. `width` and `height` measure its children;
 * its own size is `stageWidth` by `stageHeight`.
 */
export class Stage extends DisplayObjectContainer {
  #width: int;
  #height: int;
  #frameRate: number;
  #color: uint;
  #scaleMode: StageScaleMode = StageScaleMode.SHOW_ALL;
  #align: string = "";
  #quality: StageQuality = StageQuality.HIGH;
  #fullScreenState: StageDisplayState = StageDisplayState.FULL_SCREEN;
  #focus: InteractiveObject | null = null;
  #window: NativeWindow | undefined;
  /** Has no effect: the right button opens the browser's own menu. */
  showDefaultContextMenu: boolean = true;
  /** Whether a yellow box marks the object that Tab has given the focus. */
  stageFocusRect: boolean = true;
  /** Has no effect: in full screen, `scaleMode` alone decides how the movie is fitted. */
  fullScreenSourceRect: Rectangle = null as never;
  /** Has no effect: see `supportsOrientationChange`. */
  autoOrients: boolean = false;
  /** @internal */
  readonly $host: StageHost;
  /** @internal */
  readonly $mouse: Point = new Point();
  /** @internal */
  $isFocusFromKey: boolean = false;
  /** @internal Moves the sprite that is being dragged. */
  $drag: (() => void) | null = null;
  /** @internal */
  $cursor: string = "auto";
  /** @internal The CSS for each cursor that the movie has registered, by its name. */
  readonly $ownCursors: Map<string, string> = new Map();
  /** @internal */
  $cursorHidden: boolean = false;
  /** @internal */
  $renderRequested: boolean = false;
  /** @internal */
  $inputMode: MultitouchInputMode = "none";

  /** @internal */
  constructor(host: StageHost, settings: StageSettings) {
    super();
    if (!host) throw flashError(2012, { args: ["Stage$"], hint: "mount() makes the stage." });
    this.$host = host;
    this.$runtime = host.runtime;
    this.#width = settings.width;
    this.#height = settings.height;
    this.#frameRate = settings.frameRate;
    this.#color = (settings.backgroundColor | 0xff000000) >>> 0;
  }

  /** @internal */
  override $defaultName(): string {
    return null as never;
  }

  override get stage(): Stage {
    return this;
  }

  /** Four layers for 3D, lowest first, all below the display list. */
  get stage3Ds(): Stage3D[] {
    return this.$host.stage3Ds as Stage3D[];
  }

  /** The movie's own width or, under NO_SCALE, the view's. As in Flash Player, setting it has no effect. */
  get stageWidth(): int {
    return this.#width;
  }
  set stageWidth(_value: int) {}

  /** The movie's own height or, under NO_SCALE, the view's. As in Flash Player, setting it has no effect. */
  get stageHeight(): int {
    return this.#height;
  }
  set stageHeight(_value: int) {}

  override get mouseX(): number {
    return this.$mouse.x;
  }

  override get mouseY(): number {
    return this.$mouse.y;
  }

  /** Frames a second, from 0.01 to 1000. As in Flash Player, no more than 60 are played. */
  get frameRate(): number {
    return this.#frameRate;
  }
  set frameRate(value: number) {
    if (!Number.isNaN(value)) this.#frameRate = clampSetting("frameRate", value);
  }

  /** The background, always opaque. */
  get color(): uint {
    return this.#color;
  }
  set color(value: uint) {
    this.#color = (value | 0xff000000) >>> 0;
    this.$host.layOut();
  }

  get scaleMode(): string {
    return this.#scaleMode;
  }
  set scaleMode(value: string) {
    this.#scaleMode = acceptedValue(StageScaleMode, value, "scaleMode");
    this.$host.layOut();
  }

  get align(): string {
    return this.#align;
  }
  set align(value: string) {
    this.#align = [..."TBLR"].filter((edge) => String(value).toUpperCase().includes(edge)).join("");
    this.$host.layOut();
  }

  /** Has no effect: the browser always antialiases. It reads back in capitals, as in Flash. */
  get quality(): string {
    return this.#quality.toUpperCase();
  }
  set quality(value: string) {
    this.#quality = acceptedValue(StageQuality, value, "quality");
  }

  /** A browser grants full screen only just after a click or a key, and later: FULL_SCREEN and RESIZE tell when. */
  get displayState(): string {
    return this.$host.isFullScreen() ? this.#fullScreenState : StageDisplayState.NORMAL;
  }
  set displayState(value: string) {
    const state = acceptedValue(StageDisplayState, value, "displayState");
    if (state !== StageDisplayState.NORMAL) this.#fullScreenState = state;
    this.$host.setFullScreen(state !== StageDisplayState.NORMAL);
  }

  get allowsFullScreen(): boolean {
    return Boolean(document.fullscreenEnabled);
  }

  get allowsFullScreenInteractive(): boolean {
    return Boolean(document.fullscreenEnabled);
  }

  get fullScreenWidth(): uint {
    return this.$host.runtime.screenSize.width;
  }

  get fullScreenHeight(): uint {
    return this.$host.runtime.screenSize.height;
  }

  get nativeWindow(): NativeWindow {
    this.#window ??= new NativeWindow(this);
    return this.#window;
  }

  /** The browser turns the page itself, and the movie sees a RESIZE. So this is false, as in AIR on a desktop. */
  static get supportsOrientationChange(): boolean {
    return false;
  }

  get orientation(): string {
    return StageOrientation.DEFAULT;
  }

  get deviceOrientation(): string {
    return StageOrientation.UNKNOWN;
  }

  get supportedOrientations(): string[] {
    return vectorOf(String, [StageOrientation.DEFAULT]);
  }

  /** Has no effect: see `supportsOrientationChange`. */
  setOrientation(_newOrientation: string): void {}

  /** Has no effect: see `supportsOrientationChange`. */
  setAspectRatio(_newAspectRatio: string): void {}

  /** Hides the mouse and holds it still, so that `movementX` and `movementY` have no limit. Granted as full screen is. */
  get mouseLock(): boolean {
    return this.$host.isMouseLocked();
  }
  set mouseLock(value: boolean) {
    this.$host.setMouseLock(value);
  }

  /** Device pixels per stage pixel. */
  get contentsScaleFactor(): number {
    return this.$host.displayScale();
  }

  /** Always true: a movie here can always ask for a Context3D. */
  get wmodeGPU(): boolean {
    return true;
  }

  /** The object that keyboard events start from; when null, the stage gets them. */
  get focus(): InteractiveObject {
    return this.#focus as InteractiveObject;
  }
  set focus(value: InteractiveObject | null) {
    const previous: InteractiveObject | null = this.focus;
    if (value === previous) return;
    this.#focus = value;
    this.$isFocusFromKey = false;
    this.$changed();
    previous?.$changed();
    value?.$changed();
    previous?.dispatchEvent(new FocusEvent(FocusEvent.FOCUS_OUT, true, false, value));
    // A listener may have moved the focus on already.
    if (this.#focus === value) value?.dispatchEvent(new FocusEvent(FocusEvent.FOCUS_IN, true, false, previous));
  }

  /** @internal The focus, if it is on the display list; otherwise the stage. */
  get $keyTarget(): InteractiveObject {
    return this.#focus?.stage === this ? this.#focus : this;
  }

  /** Always false: everything on the display list is the movie's own. */
  isFocusInaccessible(): boolean {
    return false;
  }

  /** Always empty, as on a device with no video plane. A Video or a VideoTexture plays it instead. */
  get stageVideos(): object[] {
    return vectorOf(null, []);
  }

  /** Always empty: a browser moves the page clear of its keyboard by itself. */
  get softKeyboardRect(): Rectangle {
    return new Rectangle();
  }

  /** Always 1: the page's zoom is part of `contentsScaleFactor`. */
  get browserZoomFactor(): number {
    return 1;
  }

  /** Asks for a RENDER event before the display list is next drawn. */
  invalidate(): void {
    this.$renderRequested = true;
  }

  /** @internal */
  $resize(width: int, height: int): void {
    if (width === this.#width && height === this.#height) return;
    this.#width = width;
    this.#height = height;
    if (this.#scaleMode === StageScaleMode.NO_SCALE) this.dispatchEvent(new Event(Event.RESIZE));
  }

  /** @internal */
  override $checkMovable(): void {
    throw displayError(2071, { hint: "The stage cannot be moved, sized or tinted; change one of its children." });
  }

  /** @internal */
  override $changed(): void {
    this.$revision++;
    this.$host.requestPaint();
  }
}

nameClass(Stage, "flash.display::Stage");
