import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import type { AccessibilityProperties } from "../accessibility/AccessibilityProperties.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import type { Listener } from "../events/IEventDispatcher.ts";
import { BitmapFilter } from "../filters/BitmapFilter.ts";
import { Matrix } from "../geom/Matrix.ts";
import { Point } from "../geom/Point.ts";
import type { Rectangle } from "../geom/Rectangle.ts";
import { Transform } from "../geom/Transform.ts";
import { currentRuntime, type Runtime } from "../system/runtime.ts";
import type { Picture } from "./BitmapData.ts";
import { BlendMode } from "./BlendMode.ts";
import { type Area, roundedArea } from "./bitmap/surface.ts";
import type { DisplayObjectContainer } from "./DisplayObjectContainer.ts";
import { acceptedValue, displayError } from "./errors.ts";
import type { LoaderInfo } from "./LoaderInfo.ts";
import { rasterize } from "./paint/painter.ts";
import type { Stage } from "./Stage.ts";
import type { Playhead } from "./timeline/Playhead.ts";
import { Bounds, roundToTwips } from "./tree/Bounds.ts";
import { BROADCAST_TYPES } from "./tree/Broadcasts.ts";
import type { Content } from "./tree/Content.ts";
import { Effects } from "./tree/Effects.ts";
import { boundsOf, covers, globalMatrix, matrixBetween, matrixWithin, toLocal } from "./tree/geometry.ts";
import { Placement, truncateToTwips } from "./tree/Placement.ts";
import { claimRoot } from "./tree/root.ts";

const FLAT = { z: 0, scaleZ: 1, rotationX: 0, rotationY: 0 };

const onTwips = ({ x, y }: Point): Point => new Point(roundToTwips(x), roundToTwips(y));

let instanceCount = 0;

/** Anything that can be on the display list, which is drawn over the Stage3Ds. */
export class DisplayObject extends EventDispatcher {
  accessibilityProperties: AccessibilityProperties | null = null;
  /** @internal */
  $name: string;
  #depth: typeof FLAT | null = null;
  /** The button that shows this object as a state. */
  #button: DisplayObject | null = null;
  /** @internal */
  $parent: DisplayObjectContainer | null = null;
  /** @internal Bottom first. */
  readonly $children: DisplayObject[] = [];
  /** @internal */
  $content: Content | null = null;
  /** @internal */
  readonly $placement: Placement = new Placement();
  /** @internal */
  readonly $effects: Effects = new Effects();
  /** @internal Set on the top object of a movie or of a loaded image. */
  $loaderInfo: LoaderInfo | null = null;
  /** @internal Rises whenever this object or one below it looks different. */
  $revision: number = 0;
  /** @internal For an object that a timeline made: "code" once that has moved it in the display list. */
  declare $placedBy?: "timeline" | "code";
  /** @internal */
  declare $playhead?: Playhead;
  /** @internal */
  declare $defersChildren?: boolean;
  /** @internal Fills an instance of a class that is linked to a symbol. The constructors that can show one call it. */
  declare $link?: () => void;

  constructor() {
    super();
    this.$runtime = currentRuntime();
    claimRoot(this, new.target);
    this.$name ??= this.$defaultName();
  }

  get name(): string {
    return this.$name;
  }
  set name(value: string) {
    requireArgument(value, "name");
    if (this.$placedBy) throw displayError(2078);
    this.$name = value;
  }

  /** Null for an object that has not been added to another. */
  get parent(): DisplayObjectContainer {
    return this.$parent as DisplayObjectContainer;
  }

  /** @internal What it is shown within: its parent or, with none, a button. */
  get $holder(): DisplayObject | null {
    return this.$parent ?? this.#button;
  }
  /** @internal */
  set $holder(button: DisplayObject | null) {
    this.#button = button;
  }

  /** Null while the object is not on the display list. The root has it from the first line of its constructor. */
  get stage(): Stage {
    return (this.$holder?.stage ?? null) as Stage;
  }

  /** The document class's instance; null while the object is not below it. */
  get root(): DisplayObject {
    return this.$loaderInfo ? this : ((this.$holder?.root ?? null) as DisplayObject);
  }

  /** Describes the movie or image that the object is part of; null while it is part of none. */
  get loaderInfo(): LoaderInfo {
    return (this.root?.$loaderInfo ?? null) as LoaderInfo;
  }

  get x(): number {
    return this.$placement.x;
  }
  set x(value: number) {
    this.#set(this.$placement, "x", truncateToTwips(value));
  }

  get y(): number {
    return this.$placement.y;
  }
  set y(value: number) {
    this.#set(this.$placement, "y", truncateToTwips(value));
  }

  /** Kept, but not drawn. */
  get z(): number {
    return this.#depth?.z ?? 0;
  }
  set z(value: number) {
    this.#setDepth("z", value);
  }

  /** Kept, but not drawn. */
  get scaleZ(): number {
    return this.#depth?.scaleZ ?? 1;
  }
  set scaleZ(value: number) {
    this.#setDepth("scaleZ", value);
  }

  /** Kept, but not drawn. */
  get rotationX(): number {
    return this.#depth?.rotationX ?? 0;
  }
  set rotationX(value: number) {
    this.#setDepth("rotationX", value);
  }

  /** Kept, but not drawn. */
  get rotationY(): number {
    return this.#depth?.rotationY ?? 0;
  }
  set rotationY(value: number) {
    this.#setDepth("rotationY", value);
  }

  /** The same as `rotation`. */
  get rotationZ(): number {
    return this.rotation;
  }
  set rotationZ(value: number) {
    this.rotation = value;
  }

  get scaleX(): number {
    return this.$placement.scaleX;
  }
  set scaleX(value: number) {
    this.#set(this.$placement, "scaleX", value);
  }

  get scaleY(): number {
    return this.$placement.scaleY;
  }
  set scaleY(value: number) {
    this.#set(this.$placement, "scaleY", value);
  }

  /** Degrees clockwise, from -180 to 180. */
  get rotation(): number {
    return this.$placement.rotation;
  }
  set rotation(value: number) {
    const degrees = (value % 360) + 0;
    this.#set(this.$placement, "rotation", Math.abs(degrees) > 180 ? degrees - Math.sign(degrees) * 360 : degrees);
  }

  /** The width of the box around the object and its children, in its parent's coordinates. Setting it scales. */
  get width(): number {
    return boundsOf(this, matrixWithin(this, new Matrix())).toRectangle().width;
  }
  set width(value: number) {
    this.#resize("width", "scaleX", value);
  }

  /** The height of the box around the object and its children, in its parent's coordinates. Setting it scales. */
  get height(): number {
    return boundsOf(this, matrixWithin(this, new Matrix())).toRectangle().height;
  }
  set height(value: number) {
    this.#resize("height", "scaleY", value);
  }

  get transform(): Transform {
    return new Transform(this);
  }
  set transform(value: Transform) {
    Object.assign(new Transform(this), { matrix: value.matrix, colorTransform: value.colorTransform });
  }

  get visible(): boolean {
    return this.$effects.visible;
  }
  set visible(value: boolean) {
    this.#set(this.$effects, "visible", !!value);
  }

  /** Kept in steps of 1/256, as in Flash. */
  get alpha(): number {
    return this.$effects.alpha;
  }
  set alpha(value: number) {
    this.#set(this.$effects, "alpha", ((value * 256) | 0) / 256);
  }

  /** Mixes with other display objects only, never with a Stage3D. */
  get blendMode(): string {
    return this.$effects.blendMode;
  }
  set blendMode(value: string) {
    requireArgument(value, "blendMode");
    this.#set(this.$effects, "blendMode", acceptedValue(BlendMode, value, "blendMode"));
  }

  /** Set on both a mask and what it masks, it makes the mask's alpha count. Filters imply it. */
  get cacheAsBitmap(): boolean {
    return this.$effects.cacheAsBitmap || this.$effects.filters.length > 0;
  }
  set cacheAsBitmap(value: boolean) {
    this.#set(this.$effects, "cacheAsBitmap", value);
  }

  /** Copied on the way in and out: to change a filter, assign the list again. */
  get filters(): BitmapFilter[] {
    return this.$effects.filters.map((filter) => filter.clone());
  }
  set filters(value: BitmapFilter[] | null) {
    if (value?.some((filter) => !(filter instanceof BitmapFilter))) throw displayError(2005, { args: [0, "Filter"] });
    this.#set(this.$effects, "filters", value?.map((filter) => filter.clone()) ?? []);
  }

  /** A colour that fills the object's bounds behind it, or null. */
  get opaqueBackground(): uint | null {
    return this.$effects.opaqueBackground;
  }
  set opaqueBackground(value: uint | null) {
    this.#set(this.$effects, "opaqueBackground", value === null ? null : value & 0xffffff);
  }

  /** The part of the object that shows, moved to its origin; null for all of it. */
  get scrollRect(): Rectangle {
    return (this.$effects.scrollRect?.toRectangle() ?? null) as Rectangle;
  }
  set scrollRect(value: Rectangle | null) {
    this.#set(this.$effects, "scrollRect", value && Object.assign(new Bounds(), roundedArea(value, "scrollRect")));
  }

  /** The middle of a grid of nine, or null. When the object is scaled, its drawing's corners keep their size. */
  get scale9Grid(): Rectangle {
    return (this.$effects.scale9Grid?.toRectangle() ?? null) as Rectangle;
  }
  set scale9Grid(value: Rectangle | null) {
    this.#set(this.$effects, "scale9Grid", value && Bounds.of(value.x, value.y, value.width, value.height));
  }

  /** An object whose filled shape limits what shows of this one, or null. */
  get mask(): DisplayObject {
    return this.$effects.mask as DisplayObject;
  }
  set mask(value: DisplayObject | null) {
    const previous = this.$effects.mask;
    this.#set(this.$effects, "mask", value);
    if (previous) previous.#set(previous.$effects, "masked", null);
    if (!value) return;
    // In Flash a mask serves one object, and is taken from the one that had it.
    if (value.$effects.masked) value.$effects.masked.mask = null;
    value.#set(value.$effects, "masked", this);
  }

  get mouseX(): number {
    return this.#mouse().x;
  }

  get mouseY(): number {
    return this.#mouse().y;
  }

  localToGlobal(point: Point): Point {
    return onTwips(globalMatrix(this).transformPoint(point));
  }

  globalToLocal(point: Point): Point {
    return onTwips(toLocal(this, point.x, point.y));
  }

  getBounds(targetCoordinateSpace: DisplayObject | null): Rectangle {
    return boundsOf(this, matrixBetween(this, targetCoordinateSpace ?? this)).toRectangle();
  }

  /** The bounds without the thickness of lines. */
  getRect(targetCoordinateSpace: DisplayObject | null): Rectangle {
    return boundsOf(this, matrixBetween(this, targetCoordinateSpace ?? this), false).toRectangle();
  }

  /** Whether the two objects' bounds meet on the stage. */
  hitTestObject(obj: DisplayObject): boolean {
    requireArgument(obj, "hitTestObject");
    return !boundsOf(this, globalMatrix(this)).intersect(boundsOf(obj, globalMatrix(obj))).isEmpty;
  }

  /** Whether a point of the stage is within the object's bounds or, with `shapeFlag`, on what it draws. */
  hitTestPoint(x: number, y: number, shapeFlag: boolean = false): boolean {
    // Whatever its manual says, Flash takes the point to be in the main timeline's coordinates, not the stage's.
    let main: DisplayObject = this;
    while (main.$holder?.$holder) main = main.$holder;
    const at = main.$loaderInfo ? globalMatrix(main).transformPoint(new Point(x, y)) : { x, y };
    return shapeFlag ? covers(this, at.x, at.y) : boundsOf(this, globalMatrix(this)).contains(at.x, at.y);
  }

  override addEventListener<Type extends string>(
    type: string & Type,
    listener: Listener<Type>,
    useCapture: boolean = false,
    priority: int = 0,
    useWeakReference: boolean = false,
  ): void {
    super.addEventListener(type, listener, useCapture, priority, useWeakReference);
    this.$runtime ??= currentRuntime();
    this.$runtime?.broadcasts.setMember(type, this, true);
  }

  override removeEventListener(type: string, listener: Listener, useCapture: boolean = false): void {
    super.removeEventListener(type, listener, useCapture);
    this.$runtime?.broadcasts.setMember(type, this, super.hasEventListener(type));
  }

  /** @internal */
  override $eventParent(): EventDispatcher | null {
    return this.$parent;
  }

  /** @internal Makes the object part of the movie whose stage it has joined, wherever it was made. */
  $joinMovie(runtime: Runtime | null): void {
    if (runtime === this.$runtime) return;
    for (const type of BROADCAST_TYPES) {
      this.$runtime?.broadcasts.setMember(type, this, false);
      runtime?.broadcasts.setMember(type, this, super.hasEventListener(type));
    }
    this.$runtime = runtime;
  }

  /** @internal Flash numbers only the objects that are not born with a name. */
  $defaultName(): string {
    return `instance${++instanceCount}`;
  }

  /** @internal Throws if the object's place and effects cannot be set. */
  $checkMovable(): void {}

  /** @internal Notes that the object looks different. */
  $changed(): void {
    this.$revision++;
    this.$holder?.$changed();
    // A mask need not be on the display list. The link is cut meanwhile, since a mask may be above what it masks.
    const { masked } = this.$effects;
    if (!masked) return;
    this.$effects.masked = null;
    masked.$changed();
    this.$effects.masked = masked;
  }

  /** @internal For BitmapData.draw, which ignores the object's own place, colour and visibility. */
  $rasterize(area: Area, matrix: Matrix): Picture | null {
    const { scrollRect } = this.$effects;
    const scrolled = new Matrix(1, 0, 0, 1, -(scrollRect?.left ?? 0), -(scrollRect?.top ?? 0));
    scrolled.concat(matrix);
    return rasterize(this, area, scrolled);
  }

  #set<State, Key extends keyof State>(state: State, key: Key, value: State[Key]): void {
    this.$checkMovable();
    if (state[key] === value) return;
    state[key] = value;
    this.$changed();
  }

  /** The display list is drawn flat, so the first value that would take an object out of the plane earns a warning. */
  #setDepth(key: keyof typeof FLAT, value: number): void {
    if (!this.#depth && value === FLAT[key]) return;
    if (!this.#depth)
      console.warn(`${this} has a ${key} of ${value}, but display objects are drawn without perspective.`);
    this.#depth ??= { ...FLAT };
    this.#depth[key] = value;
  }

  #resize(side: "width" | "height", scale: "scaleX" | "scaleY", size: number): void {
    this.$checkMovable();
    const unscaled = Object.assign(new Placement(), { rotation: this.$placement.rotation });
    const natural = boundsOf(this, unscaled.toMatrix()).toRectangle()[side];
    if (size >= 0) this.#set(this.$placement, scale, natural ? size / natural : 0);
  }

  #mouse(): Point {
    const mouse = this.$runtime?.stage.$mouse;
    return toLocal(this, mouse?.x ?? 0, mouse?.y ?? 0);
  }
}

nameClass(DisplayObject, "flash.display::DisplayObject", {
  description: { implements: ["flash.display::IBitmapDrawable"] },
});
