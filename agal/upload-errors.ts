import type { Diagnostic } from "./diagnostic.ts";
import type { Stage } from "./registers.ts";

const FAILED = "AGAL validation failed: ";
const PROGRAM = "{stage} program.";
const TOKEN = `token {token} of ${PROGRAM}`;

const inProgram = (text: string): string => `${FAILED}${text} ${PROGRAM}`;
const atToken = (text: string): string => `${FAILED}${text} ${text.endsWith(".") ? "At" : "at"} ${TOKEN}`;
const inOperand = (text: string): string => atToken(`${text} for {operand}`);
const outOfBounds = (kind: string): string => inOperand(`${kind} register index out of bounds`);
const notWritable = (kind: string): string => inOperand(`${kind} can not be written to`);
const unknownMode = (kind: string): string => inOperand(`Unknown ${kind} mode in sampler: {value}`);

// A function, so that a bundle with no validator drops it.
const flashTexts = () => ({
  3615: inProgram("Program size below minimum length for"),
  3616: inProgram("Not an AGAL program. Wrong magic byte for"),
  3617: `${inProgram("Bad AGAL version for")} Current version is {value}.`,
  3618: inProgram("Bad AGAL program type identifier for"),
  3619: inProgram("Shader type must be either fragment or vertex for"),
  3620: atToken("Invalid opcode, value out of range: {value}"),
  3621: atToken("Invalid opcode, {value} is not implemented in this version"),
  3622: atToken("Opcode {value} only allowed in fragment programs"),
  3623: atToken("Block nesting underflow - EIF without opening IF condition."),
  3624: atToken("Block nesting overflow. Too many nested IF blocks."),
  3625: atToken("Bad AGAL source operands. Both are constants (this must be precomputed)"),
  3626: atToken("Opcode {value}, both operands are indirect reads"),
  3627: atToken("Opcode {value} destination operand must be all zero"),
  3628: atToken("The destination operand for the {value} instruction must mask w (use .xyz or less)"),
  3629: inProgram("Too many tokens ({value}) for"),
  3630: "Fragment shader type is not fragment.",
  3631: "Vertex shader type is not vertex.",
  3632: "AGAL linkage: Varying {value} is read in the fragment shader but not written to by the vertex shader.",
  3633: "AGAL linkage: Varying {value} is only partially written to. Must write all four components.",
  3634: "AGAL linkage: Fragment output needs to write to all components.",
  3635: "AGAL linkage: Vertex output needs to write to all components.",
  3636: inOperand("Unused operand is not set to zero"),
  3637: inOperand("Sampler registers only allowed in fragment programs"),
  3638: inOperand("Sampler register only allowed as second operand in texture instructions"),
  3639: inOperand("Indirect addressing only allowed in vertex programs"),
  3640: inOperand("Indirect addressing only allowed into constant registers"),
  3642: inOperand("Indirect source type must be attribute, constant or temporary"),
  3643: inOperand("Indirect addressing fields must be zero for direct addressing"),
  3644: inOperand("Varying registers can only be read in fragment programs"),
  3645: inOperand("Attribute registers can only be read in vertex programs"),
  3646: inOperand("Can not read from output register"),
  3647: inOperand("Temporary register read without being written to"),
  3648: inOperand("Temporary register component read without being written to"),
  3649: notWritable("Sampler registers"),
  3650: inOperand("Varying registers can only be written in vertex programs"),
  3651: notWritable("Attribute registers"),
  3652: notWritable("Constant registers"),
  3653: inOperand("Destination writemask is zero"),
  3654: inOperand("Reserve bits should be zero"),
  3655: inOperand("Unknown register type"),
  3656: outOfBounds("Sampler"),
  3657: outOfBounds("Varying"),
  3658: outOfBounds("Attribute"),
  3659: outOfBounds("Constant"),
  3660: outOfBounds("Output"),
  3661: outOfBounds("Temporary"),
  3662: inOperand("Cube map samplers must set wrapping to clamp mode"),
  3664: inOperand("Unknown sampler dimension {value}"),
  3665: unknownMode("filter"),
  3666: unknownMode("mipmap"),
  3667: unknownMode("wrapping"),
  3668: inOperand("Unknown special flag used in sampler: {value}"),
  3689: `You can not swizzle second operand for {operand} at ${TOKEN}`,
  3693: inOperand("Sampler register must be used for second operand in texture instructions"),
  3696: atToken("Second use of sampler register needs to specify the exact same properties."),
  3701: "The output color register can not use a write mask. All components must be written.",
  3703: inOperand("Source swizzle must be scalar (one of: xxxx, yyyy, zzzz, wwww)"),
  3725: "The requested AGAL version ({value}) is not valid under the Context3D profile. For example AGAL version 2 requires standard profile.",
  3726: atToken("Opcode {value} requires AGAL version to be at least 2,"),
  3739: inProgram("Open conditional block at end of"),
  3741: atToken(
    "TEX instructions in an if block can not use computed texture coordinates. Either use interpolated texture coordinates or use the TED instruction instead.",
  ),
  3742: atToken("DDX and DDY opcodes are not allowed inside conditional blocks."),
  3744: atToken("Color output written to multiple times."),
  3748: inProgram("Empty conditional branch in AGAL of"),
  3749: outOfBounds("Depth output"),
  3750: `${FAILED}Depth output register is only available in fragment programs.`,
  3751: `${FAILED}Output registers can not be written inside conditionals.`,
  3752: `${FAILED}Broken else chain.`,
  3756: atToken("Depth output must set only x as a write mask."),
  3757: `${FAILED}Vertex and fragment program need to have the same version.`,
  3758: atToken("Conditional source are exactly the same, condition is constant."),
  3775: `${FAILED}Non-consecutive slots are not allowed.`,
  3786: notWritable("Instance id register"),
  3788: "Instance id register can only be read in the vertex shader.",
});

const FLASH_TEXTS = /* @__PURE__ */ flashTexts();

export type UploadErrorID = keyof typeof FLASH_TEXTS;

/** A broken rule: Flash's number, our account of it, and the value that Flash's text quotes, if it quotes one. */
export type Fault = readonly [errorID: UploadErrorID, message: string, value?: string | number];

export type Place = Pick<Diagnostic, "token" | "operand"> & { readonly stage?: Stage };

/** Records a fault, if there is one, in the token at hand. */
export type Report = (fault: Fault | undefined, operand?: number) => void;

/** Words a fault as `Program3D.upload` does. */
export function diagnose([errorID, message, value]: Fault, place: Place): Diagnostic {
  const operand = place.operand ? `source operand ${place.operand}` : "destination operand";
  const values: Record<string, unknown> = { ...place, operand, value };
  const flashMessage = FLASH_TEXTS[errorID].replace(/{(\w+)}/g, (_, name: string) => `${values[name] ?? ""}`);
  return { message, errorID, errorClass: "Error", flashMessage, ...place };
}
