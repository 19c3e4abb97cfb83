package
{
	import flash.display.Sprite;
	import flash.events.Event;
	import flash.events.EventDispatcher;

	public class Events
	{
		private var count:int;
		private var heard:int;
		private var leaf:Sprite = new Sprite();
		private var hub:EventDispatcher = new EventDispatcher();
		private var listeners:Vector.<Function> = new Vector.<Function>();

		public function Events(count:int)
		{
			this.count = count;
			var top:Sprite = leaf;
			for (var depth:int = 0; depth < 5; depth++)
				top = new Sprite().addChild(top).parent as Sprite;
			top.addEventListener("ping", hear);
			for (var i:int = 0; i < count; i++)
				listeners.push(function (event:Event):void { heard++; });
		}

		/** Up through five parents. */
		public function bubbling(time:Number):Number
		{
			heard = 0;
			for (var i:int = 0; i < count; i++)
				leaf.dispatchEvent(new Event("ping", true));
			return heard;
		}

		/** A crowd listens to one object, and leaves again. */
		public function listening(time:Number):Number
		{
			heard = 0;
			var listener:Function;
			for each (listener in listeners)
				hub.addEventListener("tick", listener);
			hub.dispatchEvent(new Event("tick"));
			for each (listener in listeners)
				hub.removeEventListener("tick", listener);
			return heard;
		}

		private function hear(event:Event):void
		{
			heard++;
		}
	}
}
