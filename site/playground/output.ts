import { disassemble } from "molehill/agal";
import { byId, element } from "../dom.ts";
import { highlight } from "../gallery/highlight.ts";
import { type Build, STAGES } from "./build.ts";

const HEADER_SIZE = 7;
const TOKEN_SIZE = 24;

/** Where the opcode, the destination and the two sources start and end in a token. */
const FIELDS = [0, 4, 8, 16, 24];

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A line for the header and one for each token, with what it means. */
function listBytes(bytes: Uint8Array, heading: string): (Node | string)[] {
  const line = (code: string, meaning: string): (Node | string)[] => [
    code,
    element("span", { className: "comment" }, `  ${meaning}\n`),
  ];
  const instructions = disassemble(bytes)
    .split("\n")
    .filter((text) => !text.startsWith("//"));
  const tokens = instructions.flatMap((instruction, at) => {
    const token = bytes.subarray(HEADER_SIZE + at * TOKEN_SIZE);
    const fields = FIELDS.slice(1).map((end, field) => hex(token.subarray(FIELDS[field], end)));
    return line(fields.join(" "), instruction);
  });
  return [...line(hex(bytes.subarray(0, HEADER_SIZE)), `${heading}, ${bytes.length} bytes`), ...tokens];
}

function listing(label: string, content: (Node | string)[]): HTMLElement {
  // It takes the focus so that the keyboard can scroll it.
  const code = element("pre", { tabIndex: 0, role: "group", ariaLabel: label });
  for (const part of content) code.append(part);
  return code;
}

export function showOutput(built: Build | undefined): void {
  for (const id of ["glsl", "bytes"]) byId(id).replaceChildren();
  if (!built) return;
  const { translation, bytes, version } = built;
  byId("glsl").append(...STAGES.map((stage) => listing(`${stage} GLSL`, highlight(translation[stage], "glsl"))));
  byId("bytes").append(
    ...STAGES.map((stage) => listing(`${stage} bytes`, listBytes(bytes[stage], `AGAL ${version} ${stage} program`))),
  );
}
