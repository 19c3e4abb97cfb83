import { flashError } from "../as3/errors.ts";
import { Proxy as FlashProxy } from "../as3/Proxy.ts";
import { xmlError } from "./errors.ts";
import type { XML } from "./XML.ts";
import type { XMLList } from "./XMLList.ts";
import { XMLQueries } from "./XMLQueries.ts";

function operand(value: unknown, errorID: 1016 | 1123): XMLQueries {
  if (value instanceof XMLQueries) return value;
  if (value === null) throw flashError(1009);
  throw value === undefined ? xmlError(1010) : xmlError(errorID, { args: [Object(value).constructor?.name] });
}

/** `value.(test)`. */
export function filter(value: unknown, test: (node: XML) => unknown): XMLList {
  return operand(value, 1123).$filter(test);
}

/** `value..name`. */
export function descendants(value: unknown, name: unknown): XMLList {
  if (value instanceof FlashProxy) return value.$descendants(name);
  return operand(value, 1016).descendants(name);
}
