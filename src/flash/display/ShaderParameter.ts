import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";

/** A value that a kernel takes. Its `name`, and metadata such as `defaultValue`, are properties too. */
export class ShaderParameter {
  [name: string]: Untyped;
  #index: int = 0;
  #type: string | null = null;
  #value: Untyped[] | null = null;

  /** @internal */
  static $of(index: int, type: string): ShaderParameter {
    const parameter = new ShaderParameter();
    parameter.#index = index;
    parameter.#type = type;
    return parameter;
  }

  get index(): int {
    return this.#index;
  }

  /** A ShaderParameterType. */
  get type(): string {
    return this.#type as string;
  }

  /** Always an array, and a matrix goes column by column. Missing numbers are 0; what is no number fails the run. */
  get value(): Untyped[] {
    return this.#value as Untyped[];
  }
  set value(value: Untyped[] | null) {
    this.#value = value ?? null;
  }

  toString(): string {
    return "[object ShaderParameter]";
  }
}

nameClass(ShaderParameter, "flash.display::ShaderParameter");
