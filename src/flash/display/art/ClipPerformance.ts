import type { SoundChannel } from "../../media/SoundChannel.ts";
import type { Sprite } from "../Sprite.ts";
import type { Contents } from "../timeline/Contents.ts";
import { director } from "../timeline/Director.ts";
import type { Performance, Playhead } from "../timeline/Playhead.ts";
import { Layers } from "./Layers.ts";
import type { Library } from "./Library.ts";
import type { Reel } from "./Reel.ts";

/** Shows and sounds a symbol's frames in one of its instances. */
export class ClipPerformance implements Performance {
  readonly contents: Contents;
  readonly #clip: Sprite;
  readonly #reel: Reel;
  readonly #library: Library;
  readonly #layers: Layers;
  #stream: SoundChannel | undefined;

  constructor(clip: Sprite, reel: Reel, library: Library) {
    this.contents = reel.contents;
    this.#clip = clip;
    this.#reel = reel;
    this.#library = library;
    this.#layers = new Layers(clip, library);
    // The first frame does not await the director: the clip's constructor builds it, and no goto gets ahead of that.
    this.#layers.show(reel.at(1));
    this.#sound(1, false);
  }

  clear(frame: number, isRewind: boolean): void {
    if (isRewind) this.silence();
    this.#layers.clear(this.#reel.at(frame), isRewind);
  }

  show(frame: number, isPlaying: boolean): void {
    if (this.#layers.show(this.#reel.at(frame))) director().awaitingChildren.add(this.#clip.$playhead as Playhead);
    this.#sound(frame, isPlaying);
  }

  build(): void {
    this.#layers.build();
    director().awaitingChildren.delete(this.#clip.$playhead as Playhead);
  }

  silence(): void {
    this.#stream?.stop();
    this.#stream = undefined;
  }

  #sound(frame: number, isPlaying: boolean): void {
    const { frames, streams } = this.#reel.symbol;
    const { soundtrack } = this.#library;
    for (const cue of frames[frame - 1].sounds ?? []) soundtrack.cue(cue, this.#clip);
    const stream = streams?.find(({ first, last }) => first <= frame && frame <= last);
    if (stream && isPlaying && (!this.#stream || stream.first === frame))
      this.#stream = soundtrack.join(stream, frame, this.#clip);
  }
}
