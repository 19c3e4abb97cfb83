import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import type { Untyped } from "../../as3/values.ts";
import { compileKernel, type Kernel, KernelError, type RowFunction, readKernel } from "../../pixelbender/index.ts";
import { ByteArray } from "../utils/ByteArray.ts";
import { bytesError } from "../utils/bytes/errors.ts";
import { ShaderInput } from "./ShaderInput.ts";
import { ShaderParameter } from "./ShaderParameter.ts";

/** Gives `object` properties whose names come from a file. Those that would hide one of its members are left out. */
function publish<Target extends object>(object: Target, entries: Iterable<readonly [string, unknown]>): Target {
  for (const [name, value] of entries) {
    if (!(name in Object.getPrototypeOf(object))) Reflect.set(object, name, value);
  }
  return object;
}

function read(bytes: Uint8Array): Kernel {
  try {
    return readKernel(bytes);
  } catch (error) {
    if (!(error instanceof KernelError)) throw error;
    throw error.endsEarly ? bytesError(2030, { hint: error.message }) : flashError(2004, { hint: error.message });
  }
}

/** Has a property for each of a kernel's parameters, inputs and items of metadata, and its `name`. */
export class ShaderData {
  [name: string]: Untyped;
  readonly #kernel: Kernel;
  #compiled: RowFunction | undefined;

  constructor(byteCode: ByteArray | Uint8Array | ArrayBuffer) {
    requireArgument(byteCode, "byteCode");
    this.#kernel = read(byteCode instanceof ByteArray ? byteCode.$bytes() : new Uint8Array(byteCode));
    const { name, metadata, parameters, inputs } = this.#kernel;
    // A kernel's own `version` is a number, where a parameter's `minValue` is an array of one.
    for (const [key, value] of metadata) publish(this, [[key, value.length === 1 ? value[0] : value]]);
    this.name = name;
    for (const [index, { name, type, metadata }] of parameters.entries()) {
      const parameter = publish(ShaderParameter.$of(index, type), [...structuredClone(metadata), ["name", name]]);
      if (Array.isArray(parameter.defaultValue)) parameter.value = [...parameter.defaultValue];
      publish(this, [[name, parameter]]);
    }
    for (const [index, { name, channels, metadata }] of inputs.entries()) {
      publish(this, [[name, publish(ShaderInput.$of(index, channels), [...metadata, ["name", name]])]]);
    }
  }

  /** @internal */
  get $kernel(): Kernel {
    return this.#kernel;
  }

  /** @internal */
  get $compiled(): RowFunction {
    this.#compiled ??= compileKernel(this.#kernel);
    return this.#compiled;
  }

  toString(): string {
    return "[object ShaderData]";
  }
}

nameClass(ShaderData, "flash.display::ShaderData");
