import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";

type Handler = (value: Untyped) => void;

/** Takes the outcome of one SQL operation, in place of its events. */
export class Responder {
  /** @internal */
  readonly $result: Handler | null;
  /** @internal */
  readonly $status: Handler | null;

  constructor(result: Handler | null, status: Handler | null = null) {
    this.$result = result;
    this.$status = status;
  }
}

nameClass(Responder, "flash.net::Responder");
