import type { ButtonSymbol } from "../../../art/format.ts";
import { Event } from "../../events/Event.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import type { SimpleButton } from "../SimpleButton.ts";
import { Sprite } from "../Sprite.ts";
import type { Library } from "./Library.ts";

export function fillButton(button: SimpleButton, symbol: ButtonSymbol, library: Library): void {
  for (const state of ["upState", "overState", "downState", "hitTestState"] as const) {
    const objects = symbol.layers
      .filter(({ states }) => states.includes(state))
      .map((layer) => {
        const object = library.make(layer.symbol, (born) => {
          // Its constructor finds the stage and the root, but no parent.
          born.$holder = button;
          library.restyle(born, layer, {});
        });
        object.$holder = null;
        return object;
      });
    button[state] = stateOf(objects);
  }
  button.trackAsMenu = symbol.trackAsMenu;
  for (const [type, cue] of Object.entries(symbol.sounds ?? {})) {
    button.addEventListener(type, () => library.soundtrack.cue(cue, button));
  }
  announce(button.upState);
}

/** A state with one layer is that layer's object, and any other is a Sprite of its layers. */
function stateOf(objects: DisplayObject[]): DisplayObject {
  if (objects.length === 1) return objects[0];
  const sprite = new Sprite();
  for (const object of objects) sprite.addChild(object);
  return sprite;
}

function announce(state: DisplayObject): void {
  state.dispatchEvent(new Event(Event.ADDED, true));
  if (!state.stage) return;
  const layers = state instanceof Sprite && !state.$playhead ? state.$children : [];
  for (const object of [state, ...layers]) object.dispatchEvent(new Event(Event.ADDED_TO_STAGE));
}
