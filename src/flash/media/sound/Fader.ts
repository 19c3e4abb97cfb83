import type { Levels } from "./Levels.ts";

/** Applies Levels between sound and its destination. */
export class Fader {
  readonly input: AudioNode;
  readonly #output: ChannelMergerNode;
  /** By the side that it takes, and then by the speaker that it feeds. */
  readonly #gains: GainNode[][];

  constructor(destination: AudioNode, levels: Levels) {
    const { context } = destination;
    // A splitter by itself would put a mono sound on the left alone.
    this.input = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
    const sides = this.input.connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
    this.#output = new ChannelMergerNode(context, { numberOfInputs: 2 });
    this.#gains = [0, 1].map((from) =>
      [0, 1].map((to) => {
        const gain = new GainNode(context);
        sides.connect(gain, from).connect(this.#output, 0, to);
        return gain;
      }),
    );
    this.set(levels);
    this.#output.connect(destination);
  }

  set(levels: Levels): void {
    for (const [from, gains] of this.#gains.entries()) {
      for (const [to, { gain }] of gains.entries()) gain.value = levels.gain(from, to);
    }
  }

  disconnect(): void {
    this.#output.disconnect();
  }
}
