import type { ClipSymbol, Frame, Placement, SoundCue } from "../../art/format.ts";
import type { Tag } from "../container.ts";
import { Reader } from "../Reader.ts";
import { readPlacement } from "./placements.ts";
import { readBox, repeat } from "./records.ts";
import type { Source } from "./Source.ts";
import { addStream, readCue, readStreamHead, type SoundFormat } from "./sounds.ts";
import { TAG } from "./tags.ts";

const MAX_FRAMES = 0xffff;

export function readClip(tags: Tag[], source: Source): ClipSymbol {
  const clip = new ClipReader(source);
  for (const { code, body } of tags) clip.read(code, new Reader(body, `symbol ${source.id}`));
  return clip.finish();
}

/** Follows a timeline's tags, and keeps of each frame only what takes effect. */
class ClipReader {
  readonly #source: Source;
  readonly #frames: Frame[] = [];
  readonly #occupied: Set<number> = new Set();
  #removed: number[] = [];
  #placed: Map<number, Placement> = new Map();
  #cues: SoundCue[] = [];
  #labels: [number, string][] = [];
  #scenes: [number, string][] = [];
  #streamFormat: SoundFormat | undefined;
  readonly #streams: { first: number; last: number; blocks: Uint8Array[] }[] = [];

  constructor(source: Source) {
    this.#source = source;
  }

  read(code: number, reader: Reader): void {
    const source = this.#source;
    const frame = this.#frames.length + 1;
    const placeVersion = [TAG.PlaceObject, TAG.PlaceObject2, TAG.PlaceObject3, TAG.PlaceObject4].indexOf(code as 4) + 1;
    if (placeVersion > 0) this.#place(readPlacement(reader, source, placeVersion));
    else if (code === TAG.ShowFrame) {
      if (frame > MAX_FRAMES) reader.fail(`it has more than ${MAX_FRAMES} frames`);
      this.#endFrame();
    } else if (code === TAG.RemoveObject || code === TAG.RemoveObject2) {
      if (code === TAG.RemoveObject) reader.skip(2);
      this.#remove(reader.u16());
    } else if (code === TAG.FrameLabel && this.#scenes.length === 0) this.#labels.push([frame, reader.string()]);
    else if (code === TAG.DefineSceneAndFrameLabelData) {
      const list = (): [number, string][] => repeat(reader.varint(), () => [reader.varint() + 1, reader.string()]);
      [this.#scenes, this.#labels] = [list(), list()].map((marks) => marks.sort(([a], [b]) => a - b));
    } else if (code === TAG.StartSound || code === TAG.StartSound2) {
      const cue = readCue(reader, source, code === TAG.StartSound ? reader.u16() : reader.string());
      if (cue) this.#cues.push(cue);
    } else if (code === TAG.SoundStreamHead || code === TAG.SoundStreamHead2) {
      if (reader.remaining >= 4) this.#streamFormat = readStreamHead(reader);
    } else if (code === TAG.SoundStreamBlock) {
      const stream = this.#streams.at(-1);
      if (stream && stream.last >= frame - 1) Object.assign(stream, { last: frame }).blocks.push(reader.bytes());
      else this.#streams.push({ first: frame, last: frame, blocks: [reader.bytes()] });
    }
  }

  finish(): ClipSymbol {
    if (this.#frames.length === 0) this.#endFrame();
    const source = this.#source;
    const format = this.#streamFormat;
    const streams = this.#streams.flatMap(({ first, last, blocks }) =>
      format ? { sound: addStream(source, first, format, blocks), first, last } : [],
    );
    const grid = source.about(TAG.DefineScalingGrid);
    return {
      kind: "clip",
      frames: this.#frames,
      labels: unlessEmpty(this.#labels),
      scenes: unlessEmpty(this.#scenes),
      streams: unlessEmpty(streams),
      grid: grid && readBox(grid),
    };
  }

  #place(placement: Placement): void {
    const { depth, isNew, symbol } = placement;
    if (this.#occupied.has(depth)) {
      // Flash refuses a second object at one depth. A change cannot give an object a name, or make it a mask.
      const { name: _name, masksTo: _masksTo, symbol: _symbol, ...look } = placement;
      if (!isNew) this.#placed.set(depth, { ...this.#placed.get(depth), ...look, ...(symbol && { symbol }) });
    } else if (symbol) {
      this.#occupied.add(depth);
      this.#placed.set(depth, { ...placement, isNew: true });
    }
  }

  #remove(depth: number): void {
    if (this.#occupied.delete(depth) && !this.#placed.get(depth)?.isNew) this.#removed.push(depth);
    this.#placed.delete(depth);
  }

  #endFrame(): void {
    const place = unlessEmpty([...this.#placed.values()]);
    this.#frames.push({ remove: unlessEmpty(this.#removed), place, sounds: unlessEmpty(this.#cues) });
    [this.#removed, this.#placed, this.#cues] = [[], new Map(), []];
  }
}

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
