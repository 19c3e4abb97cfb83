package
{
	/** What tweens, signals and data files do with values whose class the code does not say. */
	public class Untyped
	{
		private var actors:Array;
		private var tweened:Vector.<String> = new <String>["x", "y", "alpha"];
		private var words:Vector.<String> = new Vector.<String>();
		private var callbacks:Vector.<Function> = new Vector.<Function>();

		public function Untyped(count:int)
		{
			actors = Actor.crowd(count);
			for (var i:int = 0; i < count; i++)
			{
				words.push("word" + (i * 7) % (count >> 2));
				callbacks.push(Actor(actors[i]).advance);
			}
		}

		public function tween(time:Number):Number
		{
			var total:Number = 0;
			for (var i:int = 0; i < actors.length; i++)
			{
				var target:Object = actors[i];
				var property:String = tweened[i % 3];
				target[property] = time + i;
				total += target[property];
			}
			return total;
		}

		public function members(time:Number):Number
		{
			var total:Number = 0;
			for each (var actor:* in actors)
			{
				actor.x = actor.id;
				total += actor.advance(time) + actor.x;
			}
			return total;
		}

		public function records(time:Number):Number
		{
			var counts:Object = {};
			for each (var word:String in words)
				counts[word] = word in counts ? counts[word] + 1 : time;
			var total:Number = 0;
			for (var key:String in counts)
				total += counts[key];
			for each (var count:Number in counts)
				total += count;
			return total;
		}

		public function casts(time:Number):Number
		{
			var total:Number = 0;
			for (var i:int = 0; i < actors.length; i++)
			{
				var value:* = actors[i];
				if (value is IActor && !(value is String))
					total += (value as Actor).id + IActor(value).advance(time);
			}
			return total;
		}

		public function closures(time:Number):Number
		{
			var total:Number = 0;
			for (var i:int = 0; i < actors.length; i++)
			{
				var actor:Actor = actors[i];
				var callback:Function = callbacks[i];
				if (callback == actor.advance && callback.length == 1)
					total += callback(time);
			}
			return total;
		}
	}
}
