import { Event, KeyboardEvent, type Stage } from "molehill";
import { bind, declareClass, int, newVector, type uint } from "molehill/as3";

/** Remembers which keys are down, for scenes that move a step each frame. */
export class HeldKeys
{
  private m_down: int[] = newVector(int, 256);

  constructor(stage: Stage)
  {
    stage.addEventListener(KeyboardEvent.KEY_DOWN, bind(this, this.onKey));
    stage.addEventListener(KeyboardEvent.KEY_UP, bind(this, this.onKey));
    stage.addEventListener(Event.DEACTIVATE, bind(this, this.onDeactivate));
  }

  /** 1 while the first key is down, -1 while the second is, otherwise 0. */
  public axis(more: uint, less: uint): int
  {
    return (this.m_down[more] - this.m_down[less]) | 0;
  }

  private onKey(e: KeyboardEvent): void
  {
    if (e.keyCode < this.m_down.length)
      this.m_down[e.keyCode] = e.type === KeyboardEvent.KEY_DOWN ? 1 : 0;
  }

  // A key that is let go while the movie lacks the focus sends no KEY_UP.
  private onDeactivate(_e: Event): void
  {
    this.m_down = newVector(int, this.m_down.length);
  }
}

declareClass(HeldKeys, "common::HeldKeys", {
  new: "(flash.display::Stage)",
  members: {
    public: { axis: "(uint,uint)int" },
    private: { onKey: "(flash.events::KeyboardEvent)void", onDeactivate: "(flash.events::Event)void" },
  },
  hidden: ["m_down"],
});
