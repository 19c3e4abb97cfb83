import { vectorOf } from "../as3/vector-mark.ts";
import type { BitmapData } from "../flash/display/BitmapData.ts";
import { Stage } from "../flash/display/Stage.ts";
import { Stage3D } from "../flash/display/Stage3D.ts";
import type { StageHost } from "../flash/display/tree/StageHost.ts";
import { FullScreenEvent } from "../flash/events/FullScreenEvent.ts";
import { runAs } from "../flash/system/runtime.ts";
import { append, PLACED } from "./dom.ts";
import { ErrorBanner } from "./ErrorBanner.ts";
import { listenForClipboard } from "./input/clipboard.ts";
import type { InputHost, PageEvents } from "./input/InputHost.ts";
import { KeyboardInput } from "./input/KeyboardInput.ts";
import { MouseInput } from "./input/MouseInput.ts";
import { TextEditor } from "./input/TextEditor.ts";
import { listenForTouch } from "./input/touch.ts";
import { Overlay } from "./Overlay.ts";
import type { MountOptions, Settings } from "./options.ts";
import type { Player } from "./Player.ts";
import { takeScreenshot } from "./screenshot.ts";
import { View } from "./View.ts";

const STAGE3D_COUNT = 4;

/** A request can be rejected, or fail at once: an iPhone has neither full screen nor pointer lock. */
async function askBrowser(request: () => Promise<void>): Promise<void> {
  try {
    await request();
  } catch (error) {
    console.warn(`The browser refused the movie's request: ${error}`);
  }
}

/** A stage as the page has it: its layers from the colour up, its size, and the input that it gets. */
export class Screen implements StageHost, InputHost {
  readonly runtime: Player;
  readonly view: View;
  readonly stage: Stage;
  readonly stage3Ds: readonly Stage3D[];
  readonly errors: ErrorBanner;
  readonly #transparent: boolean;
  readonly #overlay: Overlay;
  readonly #mouse: MouseInput;
  readonly #editor: TextEditor;
  readonly #resizeObserver: ResizeObserver;
  #wasFullScreen: boolean = false;

  constructor(player: Player, parent: HTMLElement, settings: Settings, options: MountOptions) {
    this.runtime = player;
    this.#transparent = options.transparent ?? false;
    this.view = new View(parent, settings);
    this.errors = new ErrorBanner(this.view.element);
    this.stage = new Stage(this, settings);
    const stage3Ds = Array.from({ length: STAGE3D_COUNT }, (_, slot) => this.#createStage3D(slot, options));
    this.stage3Ds = Object.freeze(vectorOf(Stage3D, stage3Ds, true));
    this.#overlay = new Overlay(this.stage, this.view);

    this.#mouse = new MouseInput(this);
    this.#editor = new TextEditor(this);
    new KeyboardInput(this);
    listenForTouch(this);
    listenForClipboard(this);
    this.listen(document, "fullscreenchange", () => this.#fullScreenChanged());
    // Zooming, or a move to another display, changes the size of a pixel and nothing else.
    this.listen(window, "resize", () => this.requestPaint());
    this.#resizeObserver = new ResizeObserver(() =>
      runAs(player, () => {
        this.layOut();
        this.paint();
      }),
    );
    this.#resizeObserver.observe(this.view.element);
  }

  listen<Type extends keyof PageEvents>(
    target: EventTarget,
    type: Type,
    handler: (event: PageEvents[Type]) => void,
  ): void {
    const relay = (event: Event): void => runAs(this.runtime, () => handler(event as PageEvents[Type]));
    target.addEventListener(type, relay, { signal: this.runtime.signal, passive: false });
  }

  /** Draws the display list, if it has changed. */
  paint(): void {
    this.#editor.update();
    this.#overlay.update();
  }

  screenshot(): BitmapData {
    return takeScreenshot(this.stage, this.view, this.#transparent);
  }

  displayScale(): number {
    return this.view.displayScale;
  }

  layOut(): void {
    const { width, height } = this.view.layOut(this.stage, this.#transparent);
    this.#overlay.reset();
    this.stage.$changed();
    this.stage.$resize(width, height);
  }

  requestPaint(): void {
    this.runtime.requestRefresh();
  }

  updateCursor(): void {
    this.#mouse.updateCursor();
  }

  isFullScreen(): boolean {
    return this.view.isFullScreen;
  }

  setFullScreen(wanted: boolean): void {
    if (wanted === this.isFullScreen()) return;
    askBrowser(() => (wanted ? this.view.element.requestFullscreen() : document.exitFullscreen()));
  }

  isMouseLocked(): boolean {
    return document.pointerLockElement === this.view.element;
  }

  setMouseLock(wanted: boolean): void {
    if (wanted) askBrowser(() => this.view.element.requestPointerLock());
    else if (this.isMouseLocked()) document.exitPointerLock();
  }

  dispose(): void {
    this.#resizeObserver.disconnect();
    for (const stage3D of this.stage3Ds) stage3D.$dispose();
    this.view.element.remove();
  }

  #createStage3D(slot: number, options: MountOptions): Stage3D {
    const layer = append(this.view.stageElement, "div", PLACED);
    return new Stage3D({
      options,
      atFrameEnd: (task) => this.runtime.frameOrder.atFrameEnd(task, slot),
      createCanvas: () => append(layer, "canvas", PLACED),
      displayScale: () => this.displayScale(),
      showError: (message) => this.errors.show(message),
    });
  }

  #fullScreenChanged(): void {
    const isFullScreen = this.isFullScreen();
    if (isFullScreen === this.#wasFullScreen) return;
    this.#wasFullScreen = isFullScreen;
    this.layOut();
    const announce = (type: string): boolean =>
      this.stage.dispatchEvent(new FullScreenEvent(type, false, false, isFullScreen, isFullScreen));
    announce(FullScreenEvent.FULL_SCREEN);
    if (this.stage.displayState === "fullScreenInteractive") announce(FullScreenEvent.FULL_SCREEN_INTERACTIVE_ACCEPTED);
  }
}
