import type { ButtonState, ButtonSymbol, Look } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import { readFilters } from "./filters.ts";
import { readBlendMode, readBox, readColorTransform, readMatrix } from "./records.ts";
import { DISPLAYED, type Source } from "./Source.ts";
import { readCue } from "./sounds.ts";
import { TAG } from "./tags.ts";

const STATES: readonly ButtonState[] = ["upState", "overState", "downState", "hitTestState"];
const [HAS_FILTERS, HAS_BLEND_MODE] = [0x10, 0x20];

export function readButton(reader: Reader, source: Source, version: number): ButtonSymbol {
  const trackAsMenu = version === 2 && (reader.u8() & 1) === 1;
  if (version === 2) reader.skip(2);
  const layers: [depth: number, layer: ButtonSymbol["layers"][number]][] = [];
  for (let flags = reader.u8(); flags !== 0; flags = reader.u8()) {
    const symbol = source.use(reader.u16(), ...DISPLAYED);
    const depth = reader.u16();
    const look: Look = { matrix: readMatrix(reader) };
    if (version === 2) look.color = readColorTransform(reader);
    if (flags & HAS_FILTERS) look.filters = readFilters(reader);
    if (flags & HAS_BLEND_MODE) look.blendMode = readBlendMode(reader);
    const states = STATES.filter((_, bit) => flags & (1 << bit));
    if (symbol !== undefined) layers.push([depth, { symbol, states, ...look }]);
  }
  const grid = source.about(TAG.DefineScalingGrid);
  const sounds = source.about(TAG.DefineButtonSound);
  return {
    kind: "button",
    trackAsMenu,
    layers: layers.sort(([a], [b]) => a - b).map(([, layer]) => layer),
    sounds: sounds && readSounds(sounds, source),
    grid: grid && readBox(grid),
  };
}

function readSounds(reader: Reader, source: Source): ButtonSymbol["sounds"] {
  const sounds: ButtonSymbol["sounds"] = {};
  for (const type of ["rollOut", "rollOver", "mouseDown", "click"]) {
    const sound = reader.remaining > 0 ? reader.u16() : 0;
    const cue = sound && readCue(reader, source, sound);
    if (cue) sounds[type] = cue;
  }
  return sounds;
}
