import type { Swf } from "../container.ts";
import { Reader } from "../Reader.ts";
import { SwfError } from "../SwfError.ts";
import { readAbc } from "./read-abc.ts";
import type { Abc } from "./types.ts";

const DO_ACTION = 12;
const DO_INIT_ACTION = 59;
const BARE_ABC = 72;
const NAMED_ABC = 82;
const FIRST_VERSION_WITH_ABC = 9;

/** The blocks of ActionScript 3 in a movie, in the order in which the player loads them. */
export function readMovieCode({ version, tags }: Swf): Abc[] {
  const blocks = tags.filter(({ code }) => code === BARE_ABC || code === NAMED_ABC);
  const hasActions = tags.some(({ code }) => code === DO_ACTION || code === DO_INIT_ACTION);
  if (blocks.length === 0 && (hasActions || version < FIRST_VERSION_WITH_ABC)) {
    throw new SwfError("it is made for ActionScript 1 or 2, and Molehill ports only ActionScript 3");
  }
  return blocks.map(({ code, body }, id) => {
    const reader = new Reader(body, "the bytecode");
    if (code === NAMED_ABC) {
      reader.u32();
      reader.string();
    }
    return readAbc(reader.bytes(), id);
  });
}
