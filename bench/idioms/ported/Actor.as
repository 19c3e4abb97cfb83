package
{
	public class Actor implements IActor
	{
		public var x:Number = 0;
		public var y:Number = 0;
		public var id:int;
		private var _alpha:Number = 1;

		public function Actor(id:int)
		{
			this.id = id;
		}

		/** Every third one is a Hero. */
		public static function crowd(count:int):Array
		{
			var actors:Array = [];
			for (var i:int = 0; i < count; i++)
				actors.push(i % 3 == 0 ? new Hero(i) : new Actor(i));
			return actors;
		}

		public function get alpha():Number
		{
			return _alpha;
		}

		public function set alpha(value:Number):void
		{
			_alpha = value;
		}

		public function advance(time:Number):Number
		{
			return id + time;
		}
	}
}

class Hero extends Actor
{
	public function Hero(id:int)
	{
		super(id);
	}
}
