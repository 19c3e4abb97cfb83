import { nameClass } from "../../as3/declarations.ts";
import { requireArgument, wrongType } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import type { ClearValues } from "../../webgl/descriptors.ts";
import { packBlend, packDepth, packFace, packReference } from "../../webgl/RasterState.ts";
import { packSampler } from "../../webgl/vocabulary.ts";
import type { BitmapData } from "../display/BitmapData.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import type { Matrix3D } from "../geom/Matrix3D.ts";
import type { Point } from "../geom/Point.ts";
import type { Rectangle } from "../geom/Rectangle.ts";
import type { Context3DBlendFactor } from "./Context3DBlendFactor.ts";
import type { Context3DBufferUsage } from "./Context3DBufferUsage.ts";
import type { Context3DCompareMode } from "./Context3DCompareMode.ts";
import type { Context3DFillMode } from "./Context3DFillMode.ts";
import type { Context3DMipFilter } from "./Context3DMipFilter.ts";
import type { Context3DProgramType } from "./Context3DProgramType.ts";
import type { Context3DStencilAction } from "./Context3DStencilAction.ts";
import type { Context3DTextureFilter } from "./Context3DTextureFilter.ts";
import type { Context3DTextureFormat } from "./Context3DTextureFormat.ts";
import type { Context3DTriangleFace } from "./Context3DTriangleFace.ts";
import type { Context3DVertexBufferFormat } from "./Context3DVertexBufferFormat.ts";
import type { Context3DWrapMode } from "./Context3DWrapMode.ts";
import { type Bytes, bytesOf, checkSlot, requireNumbers } from "./checks/arguments.ts";
import type { Choice } from "./checks/choices.ts";
import * as parse from "./checks/choices.ts";
import { checkIndexBuffer, checkVertexBuffer, planTexture, planVideoTexture } from "./checks/creation.ts";
import { BackBuffer } from "./context/BackBuffer.ts";
import type { ContextState } from "./context/ContextState.ts";
import type { Core } from "./context/Core.ts";
import { bankOf, writeBytes, writeMatrix, writeVector } from "./context/constants.ts";
import { refuseConstruction } from "./context/Ledger.ts";
import { requireFeature } from "./context/profiles.ts";
import { readBackBuffer } from "./context/readback.ts";
import { stage3DError } from "./errors.ts";
import { IndexBuffer3D } from "./IndexBuffer3D.ts";
import { Program3D } from "./Program3D.ts";
import { CubeTexture } from "./textures/CubeTexture.ts";
import { RectangleTexture } from "./textures/RectangleTexture.ts";
import { Texture } from "./textures/Texture.ts";
import { TextureBase } from "./textures/TextureBase.ts";
import { VideoTexture } from "./textures/VideoTexture.ts";
import { VertexBuffer3D } from "./VertexBuffer3D.ts";

const saturate = (value: number): number => (value > 0 ? Math.min(value, 1) : 0);

/** Flash truncates a clear colour to 8 bits. The margin keeps a colour given as n / 255 from falling to n - 1. */
const toByteColor = (value: number): number => Math.floor(saturate(value) * 255 + 1e-4) / 255;

/**
 * Stage3D's drawing context. Get one from `createContext3D` or from a Stage3D.
 *
 * A frame is `clear`, draws, `present`. State lasts until it is set again, and belongs to the context rather than to a
 * program. A call that throws changes nothing.
 */
export class Context3D extends EventDispatcher {
  /** @internal */
  readonly $core: Core;
  readonly #state: ContextState;
  readonly #clearValues: ClearValues = { red: 0, green: 0, blue: 0, alpha: 1, depth: 1, stencil: 0 };

  /** @internal */
  constructor(core: Core) {
    super();
    if (!core?.state) refuseConstruction("Context3D", "createContext3D or a Stage3D");
    this.$core = core;
    this.#state = core.state;
  }

  /** False in a worker, which has no video elements. */
  static get supportsVideoTexture(): boolean {
    return typeof HTMLVideoElement === "function";
  }

  /** In real pixels; 0 until the back buffer is configured. */
  get backBufferWidth(): int {
    return this.$core.backBuffer.texture?.width ?? 0;
  }

  /** In real pixels; 0 until the back buffer is configured. */
  get backBufferHeight(): int {
    return this.$core.backBuffer.texture?.height ?? 0;
  }

  get maxBackBufferWidth(): int {
    return this.$core.backBuffer.maxWidth;
  }

  set maxBackBufferWidth(width: int) {
    this.$core.backBuffer.maxWidth = BackBuffer.clampMaximum(width | 0, this.backBufferWidth);
  }

  get maxBackBufferHeight(): int {
    return this.$core.backBuffer.maxHeight;
  }

  set maxBackBufferHeight(height: int) {
    this.$core.backBuffer.maxHeight = BackBuffer.clampMaximum(height | 0, this.backBufferHeight);
  }

  /** `"Disposed"` once the context is disposed or lost. */
  get driverInfo(): string {
    return this.$core.ended ? "Disposed" : "OpenGL (WebGL2)";
  }

  /** When on, a bad draw throws Flash's error. When off, it is skipped, with one warning in the console. */
  get enableErrorChecking(): boolean {
    return this.$core.checksErrors;
  }

  set enableErrorChecking(toggle: boolean) {
    this.$core.checksErrors = Boolean(toggle);
    this.#state.changed = true;
  }

  /** Lifts Flash's limits on the number and total size of resources, and on draws in a frame. */
  get ignoreResourceLimits(): boolean {
    return this.$core.ledger.ignoresLimits;
  }

  set ignoreResourceLimits(ignore: boolean) {
    this.$core.ledger.ignoresLimits = Boolean(ignore);
  }

  /** Null once the context is disposed. */
  get profile(): string | null {
    return this.$core.ended ? null : this.$core.profile.name;
  }

  /** The bytes that this context's buffers, programs and textures take, as Flash counts them. */
  get totalGPUMemory(): number {
    return this.$core.ledger.totalBytes;
  }

  /**
   * Sizes the picture, from 32 pixels a side. `antiAlias` from 2 up asks for 2 to that power samples a pixel, or as many
   * as the GPU has. `wantsBestResolution` gives a pixel for each of the display's, and with
   * `wantsBestResolutionOnBrowserZoom` it follows the zoom from frame to frame.
   */
  configureBackBuffer(
    width: int,
    height: int,
    antiAlias: int,
    enableDepthAndStencil: boolean = true,
    wantsBestResolution: boolean = false,
    wantsBestResolutionOnBrowserZoom: boolean = false,
  ): void {
    this.$core.requireAlive();
    const best = wantsBestResolutionOnBrowserZoom ? "bestOnZoom" : "best";
    const resolution = wantsBestResolution ? best : "plain";
    this.$core.backBuffer.configure(width | 0, height | 0, antiAlias | 0, Boolean(enableDepthAndStencil), resolution);
  }

  /** Fills the current target's buffers that `mask` names. Unlike GL's, it ignores the scissor and all write masks. */
  clear(
    red: number = 0,
    green: number = 0,
    blue: number = 0,
    alpha: number = 1,
    depth: number = 1,
    stencil: uint = 0,
    mask: uint = 0xffffffff,
  ): void {
    const values = this.#clearValues;
    values.red = toByteColor(red);
    values.green = toByteColor(green);
    values.blue = toByteColor(blue);
    values.alpha = toByteColor(alpha);
    values.depth = saturate(depth);
    values.stencil = Math.min(stencil >>> 0, 255);
    this.$core.clear(values, mask | 0);
  }

  /** Shows the back buffer and makes it the target. The next frame must start with `clear`. */
  present(): void {
    this.$core.present();
  }

  /** Frees the context and all its resources. With `recreate`, a new context follows, as after a loss. */
  dispose(recreate: boolean = true): void {
    if (this.$core.ended) return;
    this.$core.end("disposed");
    if (recreate) this.$core.host.recreate();
    if (!recreate || !this.$core.host.wantsAnother()) this.$core.device.connection.offer();
  }

  /** `firstIndex` counts indices, and `numTriangles` triangles; -1 draws all that remain. */
  drawTriangles(indexBuffer: IndexBuffer3D, firstIndex: int = 0, numTriangles: int = -1): void {
    if (!(indexBuffer instanceof IndexBuffer3D)) refuseIndices(indexBuffer);
    this.$core.draw(indexBuffer, firstIndex | 0, numTriangles | 0, 0);
  }

  /** Needs the profile `standardExtended`. A vertex program finds the instance's number in `iid`. */
  drawTrianglesInstanced(
    indexBuffer: IndexBuffer3D,
    numInstances: int,
    firstIndex: int = 0,
    numTriangles: int = -1,
  ): void {
    if (!(indexBuffer instanceof IndexBuffer3D)) refuseIndices(indexBuffer);
    requireFeature(this.$core.profile, "Instancing");
    const instances = numInstances | 0;
    if (instances < 0) throw stage3DError(3669, `numInstances is ${instances}.`);
    this.$core.draw(indexBuffer, firstIndex | 0, instances === 0 ? 0 : numTriangles | 0, instances || 1);
  }

  /** Copies the back buffer, unscaled, whatever the target is. Call it before `present`. */
  drawToBitmapData(destination: BitmapData, srcRect: Rectangle | null = null, destPoint: Point | null = null): void {
    readBackBuffer(this.$core, destination, srcRect, destPoint);
  }

  /** `data32PerVertex` is the size of a vertex in 32-bit words. */
  createVertexBuffer<Given extends string>(
    numVertices: int,
    data32PerVertex: int,
    bufferUsage: Choice<Context3DBufferUsage, Given> = "staticDraw",
  ): VertexBuffer3D {
    this.$core.requireAlive();
    return this.#createVertexBuffer(numVertices | 0, data32PerVertex | 0, 0, bufferUsage);
  }

  /** A buffer that moves on by one element every `instancesPerElement` instances. Needs `standardExtended`. */
  createVertexBufferForInstances<Given extends string>(
    numVertices: int,
    data32PerVertex: int,
    instancesPerElement: int,
    bufferUsage: Choice<Context3DBufferUsage, Given> = "staticDraw",
  ): VertexBuffer3D {
    this.$core.requireAlive();
    requireFeature(this.$core.profile, "Instancing");
    if ((instancesPerElement | 0) <= 0) throw stage3DError(3784, `instancesPerElement is ${instancesPerElement}.`);
    return this.#createVertexBuffer(numVertices | 0, data32PerVertex | 0, instancesPerElement | 0, bufferUsage);
  }

  createIndexBuffer<Given extends string>(
    numIndices: int,
    bufferUsage: Choice<Context3DBufferUsage, Given> = "staticDraw",
  ): IndexBuffer3D {
    this.$core.requireAlive();
    const dynamic = parse.isDynamicUsage(bufferUsage, "bufferUsage");
    checkIndexBuffer(numIndices | 0);
    return new IndexBuffer3D({ core: this.$core, indices: numIndices | 0, dynamic });
  }

  createProgram(): Program3D {
    this.$core.requireAlive();
    return new Program3D(this.$core);
  }

  /** Sides are powers of two. With `streamingLevels`, that many of the largest levels may be uploaded later. */
  createTexture<Given extends string>(
    width: int,
    height: int,
    format: Choice<Context3DTextureFormat, Given>,
    _optimizeForRenderToTexture: boolean,
    streamingLevels: int = 0,
  ): Texture {
    return new Texture(planTexture(this.$core, "Texture", width | 0, height | 0, format, streamingLevels | 0));
  }

  /** `size` is a power of two, up to 1024. */
  createCubeTexture<Given extends string>(
    size: int,
    format: Choice<Context3DTextureFormat, Given>,
    _optimizeForRenderToTexture: boolean,
    streamingLevels: int = 0,
  ): CubeTexture {
    return new CubeTexture(planTexture(this.$core, "CubeTexture", size | 0, size | 0, format, streamingLevels | 0));
  }

  createRectangleTexture<Given extends string>(
    width: int,
    height: int,
    format: Choice<Context3DTextureFormat, Given>,
    _optimizeForRenderToTexture: boolean,
  ): RectangleTexture {
    return new RectangleTexture(planTexture(this.$core, "RectangleTexture", width | 0, height | 0, format, 0));
  }

  /** Null unless `supportsVideoTexture`. */
  createVideoTexture(): VideoTexture | null {
    this.$core.requireAlive();
    return Context3D.supportsVideoTexture ? new VideoTexture(planVideoTexture(this.$core)) : null;
  }

  /** The result is `source * sourceFactor + destination * destinationFactor`, for alpha too. */
  setBlendFactors<Given extends string>(
    sourceFactor: Choice<Context3DBlendFactor, Given>,
    destinationFactor: Choice<Context3DBlendFactor, Given>,
  ): void {
    const source = parse.blendFactor(sourceFactor, "sourceFactor");
    this.#state.setBlending(packBlend(source, parse.blendFactor(destinationFactor, "destinationFactor")));
  }

  setColorMask(red: boolean, green: boolean, blue: boolean, alpha: boolean): void {
    this.#state.setColorMask((red ? 1 : 0) | (green ? 2 : 0) | (blue ? 4 : 0) | (alpha ? 8 : 0));
  }

  /** Names the faces to discard. A triangle that is clockwise on screen faces the front. */
  setCulling<Given extends string>(triangleFaceToCull: Choice<Context3DTriangleFace, Given>): void {
    this.#state.setCulling(parse.face(triangleFaceToCull, "triangleFaceToCull"));
  }

  setFillMode<Given extends string>(fillMode: Choice<Context3DFillMode, Given>): void {
    this.#state.setWireframe(parse.fillsWithLines(fillMode, "fillMode"));
  }

  /** `depthMask` only says whether depth is written: the test still runs, unless its mode is `always`. */
  setDepthTest<Given extends string>(depthMask: boolean, passCompareMode: Choice<Context3DCompareMode, Given>): void {
    this.#state.setDepthTest(packDepth(depthMask, parse.compareMode(passCompareMode, "passCompareMode")));
  }

  /** From the target's top left. Null or an empty rectangle turns the scissor off. */
  setScissorRectangle(rectangle: Rectangle | null): void {
    this.#state.setScissor(rectangle ?? null);
  }

  /** The front and back faces each have their own settings, and only the named faces change. */
  setStencilActions<Given extends string>(
    triangleFace: Choice<Context3DTriangleFace, Given> = "frontAndBack",
    compareMode: Choice<Context3DCompareMode, Given> = "always",
    actionOnBothPass: Choice<Context3DStencilAction, Given> = "keep",
    actionOnDepthFail: Choice<Context3DStencilAction, Given> = "keep",
    actionOnDepthPassStencilFail: Choice<Context3DStencilAction, Given> = "keep",
  ): void {
    const sides = parse.face(triangleFace, "triangleFace");
    const compare = parse.compareMode(compareMode, "compareMode");
    const bothPass = parse.stencilAction(actionOnBothPass, "actionOnBothPass");
    const depthFail = parse.stencilAction(actionOnDepthFail, "actionOnDepthFail");
    const stencilFail = parse.stencilAction(actionOnDepthPassStencilFail, "actionOnDepthPassStencilFail");
    this.#state.setStencilFaces(sides, packFace(compare, bothPass, depthFail, stencilFail));
  }

  /** For both faces. Each value is cut to its low 8 bits. */
  setStencilReferenceValue(referenceValue: uint, readMask: uint = 255, writeMask: uint = 255): void {
    this.#state.setStencilReference(packReference(referenceValue & 255, readMask & 255, writeMask & 255));
  }

  /** Also sets the state of each sampler that the program reads, except those flagged `ignoresampler`. */
  setProgram(program: Program3D | null): void {
    if (program instanceof Program3D) this.#state.setProgram(program);
    else if (program) throw wrongType(program, "flash.display3D.Program3D");
    else this.#state.setProgram(null);
  }

  /** Null unbinds. A draw needs exactly the samplers that its program reads to be bound. */
  setTextureAt(sampler: int, texture: TextureBase | null): void {
    checkSlot(sampler | 0);
    if (texture instanceof TextureBase) this.#state.setTexture(sampler | 0, texture);
    else if (texture) throw wrongType(texture, "flash.display3D.textures.TextureBase");
    else this.#state.setTexture(sampler | 0, null);
  }

  /** Overrides the shader's flags for one sampler until the next `setProgram`. */
  setSamplerStateAt<Given extends string>(
    sampler: int,
    wrap: Choice<Context3DWrapMode, Given>,
    filter: Choice<Context3DTextureFilter, Given>,
    mipfilter: Choice<Context3DMipFilter, Given>,
  ): void {
    const packed = packSampler(
      parse.wrapMode(wrap, "wrap"),
      parse.textureFilter(filter, "filter"),
      parse.mipFilter(mipfilter, "mipfilter"),
    );
    checkSlot(sampler | 0);
    this.#state.setSampler(sampler | 0, packed);
  }

  /** `bufferOffset` counts 32-bit words. Null unbinds. A draw needs exactly the streams that its program reads. */
  setVertexBufferAt<Given extends string>(
    index: int,
    buffer: VertexBuffer3D | null,
    bufferOffset: int = 0,
    format: Choice<Context3DVertexBufferFormat, Given> = "float4",
  ): void {
    checkSlot(index | 0);
    if (buffer instanceof VertexBuffer3D) {
      this.#state.setStream(index | 0, buffer, bufferOffset | 0, parse.streamFormat(format, "vertexStreamFormat"));
    } else if (buffer) throw wrongType(buffer, "flash.display3D.VertexBuffer3D");
    else this.#state.setStream(index | 0, null, 0, 0);
  }

  /** Four numbers to a register; -1 registers means as many as `data` fills. */
  setProgramConstantsFromVector<Given extends string>(
    programType: Choice<Context3DProgramType, Given>,
    firstRegister: int,
    data: ArrayLike<number>,
    numRegisters: int = -1,
  ): void {
    const bank = bankOf(this.#state, programType);
    requireNumbers(data);
    const count = numRegisters | 0;
    writeVector(bank, firstRegister | 0, data, count === -1 ? data.length >> 2 : count);
  }

  /** Fills four registers. Pass true for `transposedMatrix` to make `m44` do what `transformVector` does. */
  setProgramConstantsFromMatrix<Given extends string>(
    programType: Choice<Context3DProgramType, Given>,
    firstRegister: int,
    matrix: Matrix3D,
    transposedMatrix: boolean = false,
  ): void {
    const bank = bankOf(this.#state, programType);
    requireArgument(matrix, "matrix");
    if (matrix.$raw === undefined) throw wrongType(matrix, "flash.geom.Matrix3D");
    writeMatrix(bank, firstRegister | 0, matrix.$raw, transposedMatrix);
  }

  /** Copies raw little-endian floats, whatever the ByteArray's `endian` and `position` say. */
  setProgramConstantsFromByteArray<Given extends string>(
    programType: Choice<Context3DProgramType, Given>,
    firstRegister: int,
    numRegisters: int,
    data: Bytes,
    byteArrayOffset: uint,
  ): void {
    const bank = bankOf(this.#state, programType);
    writeBytes(bank, firstRegister | 0, numRegisters | 0, bytesOf(data, "data"), byteArrayOffset >>> 0);
  }

  /**
   * Sends clears and draws to a texture until `setRenderToBackBuffer` or `present`. A new target needs one `clear`.
   * `surfaceSelector` picks a cube's side, and `colorOutputIndex` which of `oc0` to `oc3` it takes.
   */
  setRenderToTexture(
    texture: TextureBase | null,
    enableDepthAndStencil: boolean = false,
    antiAlias: int = 0,
    surfaceSelector: int = 0,
    colorOutputIndex: int = 0,
  ): void {
    const depthAndStencil = Boolean(enableDepthAndStencil);
    this.$core.outputs.select(colorOutputIndex | 0, texture, depthAndStencil, antiAlias | 0, surfaceSelector | 0);
  }

  setRenderToBackBuffer(): void {
    this.$core.outputs.selectBackBuffer();
  }

  #createVertexBuffer(vertices: number, words: number, divisor: number, usage: string): VertexBuffer3D {
    const dynamic = parse.isDynamicUsage(usage, "bufferUsage");
    checkVertexBuffer(vertices, words);
    return new VertexBuffer3D({ core: this.$core, vertices, words, divisor, dynamic });
  }
}

function refuseIndices(indexBuffer: unknown): never {
  requireArgument(indexBuffer, "indexBuffer");
  throw wrongType(indexBuffer, "flash.display3D.IndexBuffer3D");
}

nameClass(Context3D, "flash.display3D::Context3D");
