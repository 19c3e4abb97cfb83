import { nameClass } from "../../as3/declarations.ts";
import { numberedError } from "../../as3/errors.ts";
import type { Untyped } from "../../as3/values.ts";

function unavailable(): Error {
  const text = "The ExternalInterface is not available in this container.";
  return numberedError(Error, 2067, text, "Check ExternalInterface.available, or call the page's code directly.");
}

/** Flash's bridge to a page's script. It is closed, as in the standalone player: it would run text as script. */
export class ExternalInterface {
  static get available(): boolean {
    return false;
  }

  /** Always throws #2067. */
  static call(_functionName: string, ..._args: unknown[]): Untyped {
    throw unavailable();
  }

  /** Always throws #2067. The page reaches the movie through `movie.root`. */
  static addCallback(_functionName: string, _closure: unknown): void {
    throw unavailable();
  }
}

nameClass(ExternalInterface, "flash.external::ExternalInterface");
