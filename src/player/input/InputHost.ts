import type { Stage } from "../../flash/display/Stage.ts";
import type { View } from "../View.ts";

/** What the input classes need from the player. */
export interface InputHost {
  readonly stage: Stage;
  readonly view: View;
  /** Listens until the movie is disposed, and runs the handler as the movie's own code. */
  listen<Type extends keyof PageEvents>(
    target: EventTarget,
    type: Type,
    handler: (event: PageEvents[Type]) => void,
  ): void;
}

export type PageEvents = WindowEventMap & DocumentEventMap;
