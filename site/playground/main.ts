import type { FlashError } from "molehill";
import type { Stage } from "molehill/agal";
import { byId, element } from "../gallery/dom.ts";
import { build, STAGES } from "./build.ts";
import { EXAMPLES } from "./examples.ts";
import { HEIGHT, LEGEND, loadModel, MODELS, type ModelName, WIDTH } from "./inputs.ts";
import { showOutput } from "./output.ts";
import { type Frame, Preview } from "./Preview.ts";
import { ShaderEditor } from "./ShaderEditor.ts";
import { Stepper } from "./Stepper.ts";

/** Long enough not to report an instruction that is half typed. */
const TYPING_PAUSE = 200;

const canvas = byId<HTMLCanvasElement>("canvas");
const examplePicker = byId<HTMLSelectElement>("example");
const modelPicker = byId<HTMLSelectElement>("model");
const versionPicker = byId<HTMLSelectElement>("version");

/** The last shaders that had no errors stay on show, dimmed. */
let scene: Partial<Frame> = { seconds: 0 };
let isValid = false;
let isPlaying = false;
let rebuildTimer: number | undefined;

const editors: Record<Stage, ShaderEditor> = {
  vertex: new ShaderEditor("vertex", onEdit),
  fragment: new ShaderEditor("fragment", onEdit),
};
const preview = reportingFailure(() => new Preview(canvas, () => update({})));
const stepper = new Stepper({
  freeze() {
    setPlaying(false);
    if (rebuildTimer !== undefined) rebuild();
    return isValid && isWhole(scene) ? scene : undefined;
  },
  colorAt: (frame, x, y) => reportingFailure(() => preview?.colorAt(frame, x, y)),
  markLine(stage, line) {
    for (const each of STAGES) editors[each].markStep(each === stage ? line : undefined);
  },
});

function isWhole(parts: Partial<Frame>): parts is Frame {
  return Boolean(parts.built && parts.model);
}

function showFailure(error: unknown): undefined {
  const { message, hint = "" } = error as FlashError;
  byId("failure").textContent = `${message} ${hint}`;
}

function reportingFailure<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    return showFailure(error);
  }
}

function update(changes: Partial<Frame>): void {
  scene = { ...scene, ...changes };
  reportingFailure(() => isWhole(scene) && preview?.draw(scene));
  if (stepper.isActive) stepper.start();
}

function onEdit(): void {
  clearTimeout(rebuildTimer);
  rebuildTimer = setTimeout(rebuild, TYPING_PAUSE);
}

function rebuild(): void {
  clearTimeout(rebuildTimer);
  rebuildTimer = undefined;
  const text = { vertex: editors.vertex.text, fragment: editors.fragment.text };
  const { built, problems } = build(text, Number(versionPicker.value));
  isValid = built !== undefined;
  document.body.classList.toggle("stale", !isValid);
  for (const stage of STAGES) editors[stage].showProblems(problems.filter((problem) => problem.stage === stage));
  if (built) showOutput(built);
  if (preview) byId("failure").textContent = "";
  update(built ? { built } : {});
}

function openExample(): void {
  const example = EXAMPLES[examplePicker.value];
  byId("about").textContent = example.about;
  versionPicker.value = String(example.version);
  for (const stage of STAGES) editors[stage].text = example[stage];
  rebuild();
}

function openModel(): void {
  loadModel(modelPicker.value as ModelName).then((model) => {
    if (model.name === modelPicker.value) update({ model });
  }, showFailure);
}

function setPlaying(playing: boolean): void {
  isPlaying = playing;
  byId("pause").textContent = playing ? "Pause" : "Play";
  if (playing) stepper.stop();
}

function animate(previous: number): void {
  requestAnimationFrame((now) => {
    // A hidden tab gets no frames; the model should not jump when it comes back.
    if (isPlaying) update({ seconds: (scene.seconds ?? 0) + Math.min(now - previous, 100) / 1000 });
    animate(now);
  });
}

examplePicker.append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
modelPicker.append(...Object.keys(MODELS).map((name) => new Option(name)));
for (const [registers, meaning] of Object.entries(LEGEND)) {
  byId("legend").append(element("dt", { className: "name" }, registers), element("dd", {}, meaning));
}
examplePicker.onchange = openExample;
modelPicker.onchange = openModel;
versionPicker.onchange = rebuild;
byId("pause").onclick = () => setPlaying(!isPlaying);
canvas.onclick = ({ offsetX, offsetY }) =>
  stepper.pick(
    Math.floor((offsetX * WIDTH) / canvas.clientWidth),
    Math.floor((offsetY * HEIGHT) / canvas.clientHeight),
  );

openExample();
openModel();
setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
animate(performance.now());
