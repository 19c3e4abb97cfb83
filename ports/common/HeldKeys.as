package common
{
  import flash.display.Stage;
  import flash.events.Event;
  import flash.events.KeyboardEvent;

  /** Remembers which keys are down, for scenes that move a step each frame. */
  public class HeldKeys
  {
    private var m_down:Vector.<int> = new Vector.<int>(256);

    public function HeldKeys(stage:Stage)
    {
      stage.addEventListener(KeyboardEvent.KEY_DOWN, onKey);
      stage.addEventListener(KeyboardEvent.KEY_UP, onKey);
      stage.addEventListener(Event.DEACTIVATE, onDeactivate);
    }

    /** 1 while the first key is down, -1 while the second is, otherwise 0. */
    public function axis(more:uint, less:uint):int
    {
      return m_down[more] - m_down[less];
    }

    private function onKey(e:KeyboardEvent):void
    {
      if (e.keyCode < m_down.length)
        m_down[e.keyCode] = e.type == KeyboardEvent.KEY_DOWN ? 1 : 0;
    }

    // A key that is let go while the movie lacks the focus sends no KEY_UP.
    private function onDeactivate(e:Event):void
    {
      m_down = new Vector.<int>(m_down.length);
    }
  }
}
