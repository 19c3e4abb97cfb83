import type { ClipSymbol, Id, SoundCue } from "../../../art/format.ts";
import { Event } from "../../events/Event.ts";
import type { Sound } from "../../media/Sound.ts";
import type { SoundChannel } from "../../media/SoundChannel.ts";
import { SoundTransform } from "../../media/SoundTransform.ts";
import { setTimeout } from "../../utils/timeouts.ts";
import type { InteractiveObject } from "../InteractiveObject.ts";

type Stream = NonNullable<ClipSymbol["streams"]>[number];

/** Plays the sounds that one SWF's frames and buttons start. */
export class Soundtrack {
  readonly #soundOf: (id: Id) => Sound | null;
  readonly #playing: Map<Id, Set<SoundChannel>> = new Map();

  constructor(soundOf: (id: Id) => Sound | null) {
    this.#soundOf = soundOf;
  }

  cue({ sound, sync, from, to, loops, volume }: SoundCue, owner: InteractiveObject): void {
    const channels = this.#playing.get(sound) ?? new Set();
    this.#playing.set(sound, channels);
    const end = (channel: SoundChannel): void => {
      channel.stop();
      channels.delete(channel);
    };
    if (sync === "stop") channels.forEach(end);
    if (sync === "stop" || (sync === "start" && channels.size > 0)) return;
    const channel = this.#soundOf(sound)?.play(from, loops, new SoundTransform(volume * volumeAt(owner)));
    if (!channel) return;
    channels.add(channel);
    channel.addEventListener(Event.SOUND_COMPLETE, () => end(channel));
    if (to !== undefined && loops < 2) setTimeout(() => end(channel), to - from);
  }

  /** Starts a stream from where a frame is in it. */
  join({ sound: id, first, last }: Stream, frame: number, owner: InteractiveObject): SoundChannel | undefined {
    const sound = this.#soundOf(id);
    return sound?.play((sound.length * (frame - first)) / (last - first + 1), 0, new SoundTransform(volumeAt(owner)));
  }
}

function volumeAt(object: InteractiveObject | null): number {
  return object ? (object.$soundTransform?.volume ?? 1) * volumeAt(object.$holder as InteractiveObject | null) : 1;
}
