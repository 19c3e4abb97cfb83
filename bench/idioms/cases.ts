import { createRunner } from "../contenders/runner.ts";

/** Each class of ported/, with the usual number of items and the methods that are timed. */
export const TOPICS = {
  Untyped: { count: 2000, methods: ["tween", "members", "records", "casts", "closures"] },
  Collections: { count: 2000, methods: ["dictionary", "vectors", "sorting"] },
  Events: { count: 1000, methods: ["bubbling", "listening"] },
  Skin: { count: 5000, methods: ["skinning"] },
  Models: { count: 5000, methods: ["text", "parsing", "queries", "printing"] },
  Labels: { count: 10, methods: ["labels"] },
  Timelines: { count: 200, methods: ["playing", "jumping"] },
} as const;

export type Topic = keyof typeof TOPICS;

export interface Idiom {
  readonly id: string;
  readonly topic: string;
  readonly method: string;
  readonly count: number;
}

export const IDIOMS: readonly Idiom[] = Object.entries(TOPICS).flatMap(([topic, { count, methods }]) =>
  methods.map((method) => ({ id: `idioms/${topic.toLowerCase()}-${method}`, topic, method, count })),
);

/** What the timelines' one symbol does: in each frame, every limb moves to that frame's number and turns. */
export const WALKER = { frames: 24, limbs: 8, angle: (frame: number, limb: number): number => (frame + limb) / 10 };

export type Makers = {
  [Name in Topic]: (count: number) => Record<(typeof TOPICS)[Name]["methods"][number], (time: number) => number>;
};

declare global {
  var startIdiom: (topic: string, method: string, count: number) => Promise<void>;
}

/** Makes this page run one method of one topic. */
export function offerIdioms(makers: Makers | Promise<Makers>): void {
  globalThis.startIdiom = async (topic, method, count) => {
    const subject: Record<string, (time: number) => number> = (await makers)[topic as Topic](count);
    const result = new Float64Array(1);
    const step = (frame: number): void => {
      result[0] = subject[method](frame + 0.5);
    };
    globalThis.runner = createRunner({ step, result: () => result });
  };
}
