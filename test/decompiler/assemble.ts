import { OPCODES } from "../../src/swf/abc/instructions.ts";

const u16 = (value) => [value & 0xff, value >> 8];
const i24 = (value) => [value & 0xff, (value >> 8) & 0xff, (value >> 16) & 0xff];
const u32 = (value) => [...u16(value & 0xffff), ...u16(value >>> 16)];
const varint = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)]);
const list = (items) => [varint(items.length), items];
const pool = (items) => [varint(items.length + 1), items];

export const tag = (code, body) => [...u16((code << 6) | 0x3f), ...u32(body.length), ...body];

/** An uncompressed movie of no size and one frame. */
export function movie(tags, version = 20) {
  const body = [0, 0, 24, 1, 0, ...tags.flat(), 0, 0];
  return Uint8Array.from([...Buffer.from("FWS"), version, ...u32(body.length + 8), ...body]);
}

/**
 * A movie with one class, for bytecode that no compiler at hand writes. Each method is static and has one parameter.
 * Its `code` has labels, as strings, and instructions, as `[operation, ...operands]` with names for names and labels
 * for jumps. A handler is `[from, to, target, class]`.
 */
export function assemble(methods, { className = "Code", packageName = "", tags = [] } = {}) {
  const strings = [];
  const names = [];
  const indexIn = (items, item) => (items.includes(item) ? items.indexOf(item) + 1 : items.push(item));
  const string = (text) => varint(indexIn(strings, text));
  const name = (text) => (text === "*" ? [0] : varint(indexIn(names, text)));

  function body({ code, handlers = [] }, index) {
    const addresses = new Map();
    let bytes = [];
    // The first pass finds the labels.
    for (let pass = 0; pass < 2; pass++) {
      bytes = [];
      for (const line of code) {
        if (typeof line === "string") {
          addresses.set(line, bytes.length);
          continue;
        }
        const [operation, ...operands] = line;
        const [opcode, form] = OPCODES[operation];
        const offset = (label, from) => i24((addresses.get(label) ?? 0) - bytes.length - from);
        const operand = (value) =>
          typeof value !== "string" ? varint(value) : operation === "pushstring" ? string(value) : name(value);
        const encoded = {
          j: () => offset(operands[0], 4),
          b: () => [operands[0] & 0xff],
          s: () => [offset(operands.at(-1), 0), operands.length - 2, operands.slice(0, -1).map((to) => offset(to, 0))],
        }[form];
        bytes.push(opcode, ...(encoded?.() ?? operands.map(operand)).flat(2));
      }
    }
    const table = handlers.map((handler) => [
      handler.slice(0, 3).map((at) => varint(addresses.get(at))),
      name(handler[3]),
      0,
    ]);
    return [varint(index), 32, 8, 0, 8, list(bytes), list(table), 0];
  }

  const nothing = { code: [["returnvoid"]] };
  const all = [nothing, nothing, nothing, ...Object.values(methods)];
  const bodies = all.map(body);
  const traits = Object.keys(methods).map((text, at) => [name(text), 1, 0, varint(at + 3)]);
  const base = name("Object");
  const own = varint(names.length + 1);
  const multinames = [...names.map((text) => [7, 1, string(text)]), [7, 2, string(className)]];
  const namespaces = ["", packageName].map((uri) => [22, string(uri)]);
  const abc = [
    [u16(16), u16(46), 0, 0, 0],
    [pool(strings.map((text) => list([...Buffer.from(text)]))), pool(namespaces), 0, pool(multinames)],
    [list(all.map((_, at) => (at < 3 ? [0, 0, 0, 0] : [1, 0, 0, 0, 0]))), 0],
    [1, own, base, 1, 0, 0, 0, 1, list(traits)],
    [1, 2, 1, own, 4, 1, 0],
    list(bodies),
  ];
  return movie([tag(72, abc.flat(Number.POSITIVE_INFINITY)), ...tags]);
}
