// The work of ported/, as one would write it in TypeScript: with plain objects, Map, and the browser's own XML,
// events and canvas.
import { sum } from "../harness/statistics.ts";
import { type Makers, offerIdioms, WALKER } from "./cases.ts";

class Actor {
  x = 0;
  y = 0;
  readonly id: number;
  #alpha = 1;

  constructor(id: number) {
    this.id = id;
  }

  get alpha(): number {
    return this.#alpha;
  }

  set alpha(value: number) {
    this.#alpha = value;
  }

  advance(time: number): number {
    return this.id + time;
  }
}

class Hero extends Actor {}

const listOf = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, i) => make(i));
const crowd = (count: number): Actor[] => listOf(count, (id) => (id % 3 === 0 ? new Hero(id) : new Actor(id)));

const untyped: Makers["Untyped"] = (count) => {
  const actors = crowd(count);
  const tweened = ["x", "y", "alpha"] as const;
  const words = listOf(count, (i) => `word${(i * 7) % (count >> 2)}`);
  const callbacks = actors.map((actor) => actor.advance.bind(actor));
  return {
    tween(time) {
      let total = 0;
      for (let i = 0; i < count; i++) {
        actors[i][tweened[i % 3]] = time + i;
        total += actors[i][tweened[i % 3]];
      }
      return total;
    },
    members(time) {
      let total = 0;
      for (const actor of actors) {
        actor.x = actor.id;
        total += actor.advance(time) + actor.x;
      }
      return total;
    },
    records(time) {
      const counts: Record<string, number> = {};
      for (const word of words) counts[word] = word in counts ? counts[word] + 1 : time;
      let total = sum(Object.values(counts));
      for (const key in counts) total += counts[key];
      return total;
    },
    casts: (time) => actors.reduce((total, one) => total + (one instanceof Actor ? one.id + one.advance(time) : 0), 0),
    closures: (time) => callbacks.reduce((total, callback) => total + (callback.length === 1 ? callback(time) : 0), 0),
  };
};

const collections: Makers["Collections"] = (count) => {
  const actors = crowd(count);
  return {
    dictionary(time) {
      const ages = new Map<Actor, number>();
      for (const actor of actors) ages.set(actor, actor.id + time);
      for (const actor of actors) if (actor.id % 4 === 0 && ages.has(actor)) ages.delete(actor);
      let total = 0;
      for (const key of ages.keys()) total += ages.get(key) ?? 0;
      for (const age of ages.values()) total += age;
      return total;
    },
    vectors(time) {
      let total = 0;
      const batch: Actor[] = [];
      for (const actor of actors) {
        const corner = [0, 0, 0, 0];
        corner[actor.id & 3] = time;
        total += corner[0] + corner.slice().length;
        if (batch.push(actor) < 8) continue;
        batch.splice(2, 1);
        total += batch[2].id;
        batch.length = 0;
      }
      return total;
    },
    sorting(time) {
      for (const actor of actors) actor.y = Math.sin(actor.id + time);
      return actors.toSorted((a, b) => a.y - b.y)[0].id + actors.toSorted((a, b) => b.y - a.y)[0].id;
    },
  };
};

const events: Makers["Events"] = (count) => {
  let heard = 0;
  const top = document.createElement("div");
  const leaf = listOf(5, () => document.createElement("div")).reduce((above, next) => above.appendChild(next), top);
  top.addEventListener("ping", () => heard++);
  const listeners = listOf(count, () => () => heard++);
  const hub = new Set<() => void>();
  return {
    bubbling() {
      heard = 0;
      for (let i = 0; i < count; i++) leaf.dispatchEvent(new Event("ping", { bubbles: true }));
      return heard;
    },
    listening() {
      heard = 0;
      for (const listener of listeners) hub.add(listener);
      for (const listener of hub) listener();
      for (const listener of listeners) hub.delete(listener);
      return heard;
    },
  };
};

const skin: Makers["Skin"] = (count) => {
  const rest = new Float64Array(listOf(count, (i) => [i / 8, 0.5, -i / 16]).flat());
  const joints = new Uint8Array(listOf(count, (i) => [i % 16, (i + 5) % 16]).flat());
  const palette = new Float64Array(16 * 12);
  return {
    skinning(time) {
      for (let i = 0; i < palette.length; i++) palette[i] = time + i;
      const posed = new Float64Array(rest.length);
      for (let joint = 0; joint < joints.length; joint++) {
        const at = (joint >> 1) * 3;
        for (let axis = 0, row = joints[joint] * 12; axis < 3; axis++, row += 4) {
          const turned = palette[row] * rest[at] + palette[row + 1] * rest[at + 1] + palette[row + 2] * rest[at + 2];
          posed[at + axis] += 0.5 * (turned + palette[row + 3]);
        }
      }
      return posed[posed.length - 1];
    },
  };
};

const models: Makers["Models"] = (count) => {
  const lines = listOf(count, (i) => `v  ${i}.25 -0.5 ${i % 97} \r\n`).join("");
  const node = (i: number): string =>
    `\n  <node id="n${i}" kind="${i % 4 ? "mesh" : "joint"}"><at x="${i}.25" y="-0.5"/><label>Node &amp; ${i}</label></node>`;
  const markup = `<scene>${listOf(count, node).join("")}</scene>`;
  const parse = (): Element => new DOMParser().parseFromString(markup, "text/xml").documentElement;
  const scene = parse();
  return {
    text() {
      let total = 0;
      for (const line of lines.split("\n")) {
        const [word, x, y, z] = line.trim().split(/\s+/);
        if (word === "v") total += Number.parseFloat(x) + Number.parseFloat(y) + Number.parseInt(z, 10);
      }
      return total;
    },
    parsing: () => parse().childElementCount,
    queries() {
      let total = scene.querySelectorAll("at").length + scene.querySelectorAll(':scope > node[kind="joint"]').length;
      for (const each of scene.children) {
        if (each.localName !== "node") continue;
        total += Number(each.querySelector("at")?.getAttribute("x"));
        total += each.querySelector("label")?.textContent.length ?? 0;
      }
      return total;
    },
    printing: () => Number(new XMLSerializer().serializeToString(scene).lastIndexOf("Node &amp; ") > 0),
  };
};

const labels: Makers["Labels"] = (count) => {
  const context = new OffscreenCanvas(200, 40).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser has no 2D canvas.");
  Object.assign(context, { font: "14px sans-serif", fillStyle: "white" });
  const draw = (text: string): number => {
    context.clearRect(0, 0, 200, 40);
    context.fillText(text, 2, 15);
    const row = context.getImageData(0, 0, 200, 40).data.subarray(12 * 800, 13 * 800);
    return Number(row.some(Boolean) && context.measureText(text).width > 0);
  };
  return { labels: (time) => sum(listOf(count, (i) => draw(`Score: ${time + i}`))) };
};

const timelines: Makers["Timelines"] = (count) => {
  const pose = (frame: number, limb: number) => ({ x: frame, y: limb, rotation: WALKER.angle(frame, limb) });
  const frames = listOf(WALKER.frames, (index) => listOf(WALKER.limbs, (limb) => pose(index + 1, limb)));
  const clips = listOf(count, () => ({ frame: 1, limbs: listOf(WALKER.limbs, (limb) => pose(1, limb)) }));
  const moveAll = (next: (frame: number, index: number) => number): number => {
    let total = 0;
    for (const [index, clip] of clips.entries()) {
      clip.frame = (next(clip.frame, index) % WALKER.frames) + 1;
      for (let at = 0; at < WALKER.limbs; at++) {
        const [limb, key] = [clip.limbs[at], frames[clip.frame - 1][at]];
        limb.x = key.x;
        limb.y = key.y;
        limb.rotation = key.rotation;
      }
      total += Number(clip.limbs[WALKER.limbs - 1].x === clip.frame);
    }
    return total;
  };
  return {
    playing: () => moveAll((frame) => frame),
    jumping: (time) => moveAll((_, index) => Math.trunc(time + index)),
  };
};

offerIdioms({
  Untyped: untyped,
  Collections: collections,
  Events: events,
  Skin: skin,
  Models: models,
  Labels: labels,
  Timelines: timelines,
});
