// A small assembler for .pbj files. A register is written "f1.rg" or "i2.a", and a matrix "f4.m3".

const OPCODES =
  `nop add sub mul rcp div atan2 pow mod min max step sin cos tan asin acos atan exp exp2 log log2 sqrt rsqrt
  abs sign floor ceil fract mov toInt fromInt matMat vecMat matVec normalize length distance dot cross eq ne lt le not and
  or xor nearest linear load select if else end floatToBool boolToFloat intToBool boolToInt allEq anyNe any all`.split(
    /\s+/,
  );

const TYPES = "- float float2 float3 float4 float2x2 float3x3 float4x4 int int2 int3 int4 string bool".split(" ");

const text = (value) => [...new TextEncoder().encode(value), 0];
const float = (value) => [...new Uint8Array(Float32Array.of(value).buffer)].reverse();
const int = (value) => [...new Uint8Array(Int32Array.of(value).buffer)];

function register(written) {
  const [name, letters] = written.split(".");
  const order = letters[0] === "m" ? Number(letters[1]) : 0;
  const channels = order ? [] : [...letters].map((letter) => "rgba".indexOf(letter));
  const bytes = int(Number(name.slice(1)) | (name[0] === "i" ? 0x8000 : 0)).slice(0, 2);
  const mask = channels.reduce((sum, channel) => sum | (8 >> channel), 0);
  const swizzle = channels.reduce((sum, channel, i) => sum | (channel << (6 - 2 * i)), 0);
  return { bytes, order, mask, source: [...bytes, swizzle], shape: order ? (order - 1) << 2 : channels.length - 1 };
}

function instruction(line) {
  const [name, first, ...rest] = line.trim().split(/\s+/);
  const opcode = OPCODES.indexOf(name);
  if (!first) return [opcode, 0, 0, 0, 0, 0, 0, 0];
  const target = register(first);
  if (name === "if") return [opcode, 0, 0, 0, ...target.source, 0];
  const start = (shape) => [opcode, ...target.bytes, (target.mask << 4) | shape];
  if (name === "load") return [...start(0), ...(first[0] === "i" ? int : float)(Number(rest[0]))];
  if (name === "select") return [...start(0), ...rest.flatMap((operand) => [...register(operand).source, 0])];
  const { shape, source } = register(rest[0]);
  return [...start(shape), ...source, Number(rest[1] ?? 0)];
}

export function parameter(name, type, place, qualifier = 1) {
  const { bytes, mask, order } = register(place);
  return [0xa1, qualifier, TYPES.indexOf(type), ...bytes, order || mask, ...text(name)];
}

export const output = (place = "f0.rgba") => parameter("result", "float4", place, 2);
export const coordinate = (place) => parameter("_OutCoord", "float2", place);
export const input = (name, slot, channels) => [0xa3, slot, channels, ...text(name)];
export const kernelName = (name) => [0xa4, name.length, 0, ...text(name).slice(0, -1)];

export function metadata(key, type, ...values) {
  const bytes = values.flatMap({ string: text, int: (value) => int(value).slice(0, 2) }[type] ?? float);
  return [0xa2, TYPES.indexOf(type), ...text(key), ...bytes];
}

/** Joins records, and instructions given as text with `;` between them. */
export function pbj(...parts) {
  const records = parts.flatMap((part) => (typeof part === "string" ? part.split(";").flatMap(instruction) : part));
  return Uint8Array.from([0xa5, 1, 0, 0, 0, ...records]);
}
