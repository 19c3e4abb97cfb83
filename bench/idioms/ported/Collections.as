package
{
	import flash.utils.Dictionary;

	public class Collections
	{
		private var actors:Vector.<Actor>;

		public function Collections(count:int)
		{
			actors = Vector.<Actor>(Actor.crowd(count));
		}

		public function dictionary(time:Number):Number
		{
			var ages:Dictionary = new Dictionary();
			var actor:Actor;
			for each (actor in actors)
				ages[actor] = actor.id + time;
			for each (actor in actors)
				if (actor.id % 4 == 0 && actor in ages)
					delete ages[actor];
			var total:Number = 0;
			for (var key:Object in ages)
				total += ages[key];
			for each (var age:Number in ages)
				total += age;
			return total;
		}

		/** Short lists that are made, cut and emptied, as a particle system's and a batcher's are. */
		public function vectors(time:Number):Number
		{
			var total:Number = 0;
			var batch:Vector.<Actor> = new Vector.<Actor>();
			for each (var actor:Actor in actors)
			{
				var corner:Vector.<Number> = new Vector.<Number>(4, true);
				corner[actor.id & 3] = time;
				total += corner[0] + corner.concat().length;
				if (batch.push(actor) < 8)
					continue;
				batch.splice(2, 1);
				total += batch[2].id;
				batch.length = 0;
			}
			return total;
		}

		public function sorting(time:Number):Number
		{
			var byField:Array = [];
			for each (var actor:Actor in actors)
			{
				actor.y = Math.sin(actor.id + time);
				byField.push(actor);
			}
			byField.sortOn("y", Array.NUMERIC);
			return byField[0].id + actors.concat().sort(nearestFirst)[0].id;
		}

		private function nearestFirst(a:Actor, b:Actor):Number
		{
			return b.y - a.y;
		}
	}
}
