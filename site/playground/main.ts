import type { Stage } from "molehill/agal";
import { byId } from "../dom.ts";
import { MODELS, type ModelName } from "./assets.ts";
import { build, findUnset, STAGES, statedVersion } from "./build.ts";
import { ConstantsPanel } from "./ConstantsPanel.ts";
import { Desk } from "./Desk.ts";
import { followLayout } from "./layout.ts";
import { Monitor } from "./Monitor.ts";
import { findReads } from "./mentions.ts";
import { showOutput } from "./output.ts";
import { ShaderEditor } from "./ShaderEditor.ts";
import { Stepper } from "./Stepper.ts";
import { TexturesPanel } from "./TexturesPanel.ts";
import type { Work } from "./work.ts";

/** Long enough not to report an instruction that is half typed. */
const TYPING_PAUSE = 200;

const modelPicker = byId<HTMLSelectElement>("model");
const versionPicker = byId<HTMLSelectElement>("version");

/** Of the shaders as they stand; an edit empties it. */
let checked: ReturnType<typeof build> | undefined;
let typingTimer: number | undefined;

const desk = new Desk(open);
const monitor = new Monitor(() => stepper.refresh());
const constantsPanel = new ConstantsPanel((constants) => change({ constants }));
const texturesPanel = new TexturesPanel(desk, (textures) => change({ textures }));
const editors: Record<Stage, ShaderEditor> = { vertex: createEditor("vertex"), fragment: createEditor("fragment") };
const stepper = new Stepper({
  freeze() {
    monitor.isPlaying = false;
    if (!checked) refresh();
    return monitor.current;
  },
  colorAt: (frame, x, y) => monitor.colorAt(frame, x, y),
  markLine(stage, line, reveal) {
    for (const each of STAGES) editors[each].markStep(each === stage ? line : undefined, reveal);
  },
});

function createEditor(stage: Stage): ShaderEditor {
  return new ShaderEditor(stage, {
    onEdit(text) {
      desk.change({ [stage]: text, agal: statedVersion(text)?.version ?? desk.work.agal });
      checked = undefined;
      clearTimeout(typingTimer);
      typingTimer = setTimeout(refresh, TYPING_PAUSE);
    },
    partner: () => editors[stage === "vertex" ? "fragment" : "vertex"],
    tell: (message, isFailure) => desk.tell(message, isFailure),
  });
}

function open(work: Work): void {
  for (const stage of STAGES) editors[stage].open(work[stage]);
  monitor.forget();
  showOutput(undefined);
  checked = undefined;
  refresh();
}

function change(changes: Partial<Work>): void {
  desk.change(changes);
  refresh();
}

/** Brings all of the page into line with the work. */
function refresh(): void {
  clearTimeout(typingTimer);
  const { work } = desk;
  const text = { vertex: editors.vertex.text, fragment: editors.fragment.text };
  if (!checked) {
    checked = build(text, work.agal);
    if (checked.built) showOutput(checked.built);
    byId("output").classList.toggle("stale", !checked.built);
  }
  modelPicker.value = work.model;
  versionPicker.value = String(work.agal);

  const problems = [...checked.errors, ...findUnset(text, work.constants)];
  for (const stage of STAGES) editors[stage].showProblems(problems.filter((problem) => problem.stage === stage));
  const reads = [...new Set(STAGES.flatMap((stage) => findReads(text[stage]).flatMap(({ registers }) => registers)))];
  constantsPanel.show(work.constants, reads);
  texturesPanel.show(reads);
  monitor.show(work, checked.built);
}

modelPicker.append(...Object.keys(MODELS).map((name) => new Option(name)));
modelPicker.onchange = () => change({ model: modelPicker.value as ModelName });
versionPicker.onchange = () => {
  const agal = Number(versionPicker.value);
  for (const stage of STAGES) editors[stage].restateVersion(agal);
  checked = undefined;
  change({ agal });
};
byId("pause").onclick = () => {
  monitor.isPlaying = !monitor.isPlaying;
  if (monitor.isPlaying) stepper.stop();
};

followLayout();
desk.openAddressed();
monitor.isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
