import { Reader } from "../Reader.ts";

// biome-ignore format: a table
export const OPCODES = {
  bkpt: [0x01], nop: [0x02], throw: [0x03], getsuper: [0x04, "n"], setsuper: [0x05, "n"], dxns: [0x06, "n"],
  dxnslate: [0x07], kill: [0x08, "n"], label: [0x09],
  ifnlt: [0x0c, "j"], ifnle: [0x0d, "j"], ifngt: [0x0e, "j"], ifnge: [0x0f, "j"], jump: [0x10, "j"],
  iftrue: [0x11, "j"], iffalse: [0x12, "j"], ifeq: [0x13, "j"], ifne: [0x14, "j"], iflt: [0x15, "j"],
  ifle: [0x16, "j"], ifgt: [0x17, "j"], ifge: [0x18, "j"], ifstricteq: [0x19, "j"], ifstrictne: [0x1a, "j"],
  lookupswitch: [0x1b, "s"], pushwith: [0x1c], popscope: [0x1d], nextname: [0x1e], hasnext: [0x1f],
  pushnull: [0x20], pushundefined: [0x21], nextvalue: [0x23], pushbyte: [0x24, "b"], pushshort: [0x25, "n"],
  pushtrue: [0x26], pushfalse: [0x27], pushnan: [0x28], pop: [0x29], dup: [0x2a], swap: [0x2b],
  pushstring: [0x2c, "n"], pushint: [0x2d, "n"], pushuint: [0x2e, "n"], pushdouble: [0x2f, "n"], pushscope: [0x30],
  pushnamespace: [0x31, "n"], hasnext2: [0x32, "nn"],
  li8: [0x35], li16: [0x36], li32: [0x37], lf32: [0x38], lf64: [0x39],
  si8: [0x3a], si16: [0x3b], si32: [0x3c], sf32: [0x3d], sf64: [0x3e], sxi1: [0x50], sxi8: [0x51], sxi16: [0x52],
  newfunction: [0x40, "n"], call: [0x41, "n"], construct: [0x42, "n"], callmethod: [0x43, "nn"],
  callstatic: [0x44, "nn"], callsuper: [0x45, "nn"], callproperty: [0x46, "nn"], returnvoid: [0x47],
  returnvalue: [0x48], constructsuper: [0x49, "n"], constructprop: [0x4a, "nn"], callproplex: [0x4c, "nn"],
  callsupervoid: [0x4e, "nn"], callpropvoid: [0x4f, "nn"], applytype: [0x53, "n"], newobject: [0x55, "n"],
  newarray: [0x56, "n"], newactivation: [0x57], newclass: [0x58, "n"], getdescendants: [0x59, "n"],
  newcatch: [0x5a, "n"], findpropstrict: [0x5d, "n"], findproperty: [0x5e, "n"], finddef: [0x5f, "n"],
  getlex: [0x60, "n"], setproperty: [0x61, "n"], getlocal: [0x62, "n"], setlocal: [0x63, "n"],
  getglobalscope: [0x64], getscopeobject: [0x65, "n"], getproperty: [0x66, "n"], getouterscope: [0x67, "n"],
  initproperty: [0x68, "n"], deleteproperty: [0x6a, "n"], getslot: [0x6c, "n"], setslot: [0x6d, "n"],
  getglobalslot: [0x6e, "n"], setglobalslot: [0x6f, "n"],
  convert_s: [0x70], esc_xelem: [0x71], esc_xattr: [0x72], convert_i: [0x73], convert_u: [0x74], convert_d: [0x75],
  convert_b: [0x76], convert_o: [0x77], checkfilter: [0x78], coerce: [0x80, "n"], coerce_b: [0x81], coerce_a: [0x82],
  coerce_i: [0x83], coerce_d: [0x84], coerce_s: [0x85], astype: [0x86, "n"], astypelate: [0x87], coerce_u: [0x88],
  coerce_o: [0x89],
  negate: [0x90], increment: [0x91], inclocal: [0x92, "n"], decrement: [0x93], declocal: [0x94, "n"], typeof: [0x95],
  not: [0x96], bitnot: [0x97], add: [0xa0], subtract: [0xa1], multiply: [0xa2], divide: [0xa3], modulo: [0xa4],
  lshift: [0xa5], rshift: [0xa6], urshift: [0xa7], bitand: [0xa8], bitor: [0xa9], bitxor: [0xaa], equals: [0xab],
  strictequals: [0xac], lessthan: [0xad], lessequals: [0xae], greaterthan: [0xaf], greaterequals: [0xb0],
  instanceof: [0xb1], istype: [0xb2, "n"], istypelate: [0xb3], in: [0xb4],
  increment_i: [0xc0], decrement_i: [0xc1], inclocal_i: [0xc2, "n"], declocal_i: [0xc3, "n"], negate_i: [0xc4],
  add_i: [0xc5], subtract_i: [0xc6], multiply_i: [0xc7],
  debug: [0xef, "d"], debugline: [0xf0, "n"], debugfile: [0xf1, "n"], bkptline: [0xf2, "n"], timestamp: [0xf3],
} as const;

export type Operation = keyof typeof OPCODES;

/** `n` is a number, `b` a signed byte, `j` a jump, `s` a table of jumps and `d` a register's name. */
type Operands = "n" | "nn" | "b" | "j" | "s" | "d";

export interface Instruction {
  operation: Operation;
  /** Its operands. `debug` has the index of a name, then a register. */
  a: number;
  b: number;
  /** Where the next instruction starts. */
  end: number;
  /** Where it may jump to. A `lookupswitch` has its default last. */
  targets: readonly number[] | undefined;
}

const BY_CODE: ([Operation, Operands | undefined] | undefined)[] = [];
for (const [operation, [code, operands]] of Object.entries(OPCODES)) BY_CODE[code] = [operation as Operation, operands];

/** From here on, four opcodes get the first four registers and four set them. */
const SHORT_REGISTERS = 0xd0;

/** Reads by address, as only a walk along the jumps can tell code from the junk that obfuscators put between it. */
export class CodeReader extends Reader {
  constructor(code: Uint8Array) {
    super(code, "its code");
  }

  instructionAt(address: number): Instruction {
    if (address < 0) this.fail("it jumps to before its start");
    this.position = address;
    const code = this.u8();
    if (code >> 3 === SHORT_REGISTERS >> 3) {
      return { operation: code & 4 ? "setlocal" : "getlocal", a: code & 3, b: 0, end: address + 1, targets: undefined };
    }
    const [operation, operands] = BY_CODE[code] ?? this.fail(`0x${code.toString(16)} is no instruction`);
    let a = 0;
    let b = 0;
    let targets: number[] | undefined;
    if (operands === "n" || operands === "nn") a = this.varint();
    if (operands === "nn") b = this.varint();
    else if (operands === "b") a = this.i8();
    else if (operands === "j") targets = [this.i24() + this.position];
    else if (operands === "s") {
      const otherwise = address + this.i24();
      targets = [];
      for (const last = this.varint(); targets.length <= last; ) targets.push(address + this.i24());
      targets.push(otherwise);
    } else if (operands === "d") {
      const namesRegister = this.u8() === 1;
      a = this.varint();
      b = this.u8() + 1;
      this.varint();
      if (!namesRegister) a = 0;
    }
    return { operation, a, b, end: this.position, targets };
  }
}
