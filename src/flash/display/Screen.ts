import { nameClass } from "../../as3/declarations.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { Rectangle } from "../geom/Rectangle.ts";
import { Capabilities } from "../system/Capabilities.ts";

let main: Screen | undefined;

/** AIR's screen. There is one, of the size that Capabilities gives. */
export class Screen extends EventDispatcher {
  static get mainScreen(): Screen {
    main ??= new Screen();
    return main;
  }

  static get screens(): unknown[] {
    return [Screen.mainScreen];
  }

  get bounds(): Rectangle {
    return new Rectangle(0, 0, Capabilities.screenResolutionX, Capabilities.screenResolutionY);
  }

  get visibleBounds(): Rectangle {
    return this.bounds;
  }
}

nameClass(Screen, "flash.display::Screen");
