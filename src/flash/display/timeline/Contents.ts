import { displayError } from "../errors.ts";
import { FrameLabel } from "../FrameLabel.ts";
import { Scene } from "../Scene.ts";

type Mark = readonly [frame: number, name: string];

export interface SceneSpan {
  readonly name: string;
  readonly first: number;
  readonly length: number;
}

/** A timeline's table of contents. Frames count from 1 at the start of the first scene. */
export class Contents {
  readonly length: number;
  readonly labels: readonly Mark[];
  readonly scenes: readonly SceneSpan[];

  constructor(length: number, labels: readonly Mark[] = [], scenes: readonly Mark[] = [[1, ""]]) {
    this.length = length;
    this.labels = labels;
    this.scenes = scenes.map(([first, name], i) => ({
      name,
      first,
      length: (scenes[i + 1]?.[0] ?? length + 1) - first,
    }));
  }

  sceneAt(frame: number): SceneSpan {
    return this.scenes.findLast(({ first }) => first <= frame) ?? this.scenes[0];
  }

  describe(scene: SceneSpan): Scene {
    const labels = this.#labelsIn(scene).map(([frame, name]) => new FrameLabel(name, frame - scene.first + 1));
    return new Scene(scene.name, labels, scene.length);
  }

  /** The frame that the arguments of a goto mean, for a playhead at `from`. A whole number may lead out of its scene. */
  find(target: number | string, sceneName: string | null, from: number): number {
    const scene = sceneName === null ? this.sceneAt(from) : this.scenes.find(({ name }) => name === sceneName);
    if (!scene) throw displayError(2108, { args: [String(sceneName)] });
    if (Number.isSafeInteger(target) || /^\s*-?\d+\s*$/.test(String(target))) {
      return Math.min(Math.max(Number(target) + scene.first - 1, 1), this.length);
    }
    const text = String(target);
    const isTarget = ([, name]: Mark): boolean => name === text;
    const label = this.#labelsIn(scene).find(isTarget) ?? (sceneName === null && this.labels.find(isTarget));
    if (label) return Math.min(label[0], this.length);
    const hint = `The labels are ${JSON.stringify(this.#labelsIn(scene).map(([, name]) => name))}.`;
    // With no scene to name, Flash gives the label twice.
    throw displayError(2109, { args: [text, sceneName ?? text], hint });
  }

  #labelsIn({ first, length }: SceneSpan): Mark[] {
    return this.labels.filter(([frame]) => frame >= first && frame < first + length);
  }
}
