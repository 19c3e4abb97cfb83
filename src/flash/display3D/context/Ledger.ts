import { flashError } from "../../../as3/errors.ts";
import { stage3DError } from "../errors.ts";
import type { Core } from "./Core.ts";

const MIB = 1 << 20;

/** How many of each kind a context may hold, and how many bytes. */
const LIMITS = {
  VertexBuffer3D: [4096, 256 * MIB],
  IndexBuffer3D: [4096, 128 * MIB],
  Program3D: [4096, 16 * MIB],
  Texture: [4096, 512 * MIB],
  RectangleTexture: [4096, 512 * MIB],
  CubeTexture: [4096, 256 * MIB],
  VideoTexture: [4, 0],
} as const;

export type ResourceKind = keyof typeof LIMITS;

/** A resource's entry in the ledger. It must not lead back to the resource, or a dropped one is never collected. */
export interface Allocation {
  readonly kind: ResourceKind;
  /** Null once it is disposed. */
  owner: Core | null;
  bytes: number;
  /** The latest frame that made it or drew with it. For most kinds this is the GPU object, which a draw reads anyway. */
  readonly use: { lastFrame: number };
  /** Whether it counts towards Flash's limits. */
  charged: boolean;
  free: () => void;
}

/** Flash's resources come only from a Context3D's `create…` methods. */
export function refuseConstruction(className: string, how: string): never {
  throw flashError(2012, { args: [`${className}$`], hint: `Get one from ${how}.` });
}

/** Counts a context's resources, enforces Flash's limits, and frees what is disposed or dropped. */
export class Ledger {
  readonly live: Set<Allocation> = new Set();
  totalBytes: number = 0;
  ignoresLimits: boolean = false;
  readonly #core: Core;
  readonly #charges: Map<ResourceKind, { count: number; bytes: number }> = new Map();
  readonly #dropped: FinalizationRegistry<Allocation> = new FinalizationRegistry((entry) => this.release(entry));

  constructor(core: Core) {
    this.#core = core;
  }

  /** Throws #3691 unless there is room for so many more resources and bytes. */
  admit(kind: ResourceKind, count: number, bytes: number): void {
    if (this.ignoresLimits || this.#hasRoom(kind, count, bytes)) return;
    // Flash freed a dropped resource at once, and demos that make a buffer every frame rely on it. JavaScript may
    // take much longer to notice, so whatever has lain idle for a whole frame is given the benefit of the doubt.
    for (const entry of this.live) {
      if (entry.kind === kind && entry.use.lastFrame < this.#core.frame - 1) this.#uncharge(entry);
    }
    if (this.#hasRoom(kind, count, bytes)) return;
    const [maxCount, maxBytes] = LIMITS[kind];
    const limit = `${maxCount} of ${kind}${maxBytes ? `, and ${maxBytes / MIB} MiB in all` : ""}`;
    throw stage3DError(3691, `A context may hold ${limit}. Dispose of some, or set ignoreResourceLimits.`);
  }

  record(resource: object, kind: ResourceKind, bytes: number, free: () => void, use: Allocation["use"]): Allocation {
    const entry = { kind, owner: this.#core, bytes: 0, use, charged: true, free };
    use.lastFrame = this.#core.frame;
    this.#chargeOf(kind).count++;
    this.resize(entry, bytes);
    this.live.add(entry);
    this.#dropped.register(resource, entry, entry);
    return entry;
  }

  resize(entry: Allocation, bytes: number): void {
    if (entry.charged) this.#chargeOf(entry.kind).bytes += bytes - entry.bytes;
    this.totalBytes += bytes - entry.bytes;
    entry.bytes = bytes;
  }

  release(entry: Allocation): void {
    if (!this.live.delete(entry)) return;
    this.#dropped.unregister(entry);
    this.#uncharge(entry);
    this.resize(entry, 0);
    entry.owner = null;
    entry.free();
    this.#core.state.changed = true;
  }

  dispose(): void {
    for (const entry of this.live) this.release(entry);
  }

  #hasRoom(kind: ResourceKind, count: number, bytes: number): boolean {
    const charge = this.#chargeOf(kind);
    return charge.count + count <= LIMITS[kind][0] && charge.bytes + bytes <= LIMITS[kind][1];
  }

  #uncharge(entry: Allocation): void {
    if (!entry.charged) return;
    const charge = this.#chargeOf(entry.kind);
    charge.count--;
    charge.bytes -= entry.bytes;
    entry.charged = false;
  }

  #chargeOf(kind: ResourceKind): { count: number; bytes: number } {
    const charge = this.#charges.get(kind) ?? { count: 0, bytes: 0 };
    this.#charges.set(kind, charge);
    return charge;
  }
}
