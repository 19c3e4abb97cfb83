import { Sprite } from "molehill";

/** A sprite that is one filled rectangle. */
export function box(color, x, y, width, height, properties = {}) {
  const sprite = new Sprite();
  sprite.graphics.beginFill(color);
  sprite.graphics.drawRect(0, 0, width, height);
  return Object.assign(sprite, { x, y }, properties);
}

/** Records each event of the given types, as `describe` words it. */
export function record(dispatcher, types, describe = (event) => event.type, log = []) {
  for (const type of types) dispatcher.addEventListener(type, (event) => log.push(describe(event)));
  return log;
}
