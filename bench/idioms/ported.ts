import { embedArt, MovieClip, mount, Sprite } from "molehill";
import { type Makers, offerIdioms, WALKER } from "./cases.ts";
import Collections from "./ported/Collections.as";
import Events from "./ported/Events.as";
import Labels from "./ported/Labels.as";
import Models from "./ported/Models.as";
import Skin from "./ported/Skin.as";
import Timelines from "./ported/Timelines.as";
import Untyped from "./ported/Untyped.as";

function walkerFrame(frame: number): object {
  const place = Array.from({ length: WALKER.limbs }, (_, limb) => {
    const angle = WALKER.angle(frame, limb);
    const matrix = [Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), frame, limb];
    return { depth: limb + 1, matrix, ...(frame === 1 && { symbol: "1" }) };
  });
  return { place };
}

async function makers(): Promise<Makers> {
  const symbols = {
    1: { kind: "shape", bounds: [0, 0, 10, 10], parts: [] },
    2: { kind: "clip", frames: Array.from({ length: WALKER.frames }, (_, index) => walkerFrame(index + 1)) },
  };
  const art = JSON.stringify({ version: 1, width: 1, height: 1, frameRate: 60, names: { Walker: "2" }, symbols });
  const Walker = embedArt(URL.createObjectURL(new Blob([art]))).link(class extends MovieClip {}, "Walker");
  const movie = await mount(class extends Sprite {}, document.body, { autoplay: false });
  return {
    Untyped: (count) => new Untyped(count),
    Collections: (count) => new Collections(count),
    Events: (count) => new Events(count),
    Skin: (count) => new Skin(count),
    Models: (count) => new Models(count),
    Labels: (count) => new Labels(count),
    Timelines: (count) => new Timelines(count, Walker, () => movie.step()),
  };
}

offerIdioms(makers());
