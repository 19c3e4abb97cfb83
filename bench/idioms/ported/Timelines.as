package
{
	import flash.display.MovieClip;

	/** A crowd of clips that are on no display list, so that nothing is painted. */
	public class Timelines
	{
		private var clips:Vector.<MovieClip> = new Vector.<MovieClip>();
		private var playFrame:Function;

		public function Timelines(count:int, walker:Class, playFrame:Function)
		{
			this.playFrame = playFrame;
			for (var i:int = 0; i < count; i++)
				clips.push(new walker());
		}

		/** Gives the number of clips whose last limb is where their frame has it. */
		public function playing(time:Number):Number
		{
			playFrame();
			return inStep();
		}

		public function jumping(time:Number):Number
		{
			for (var i:int = 0; i < clips.length; i++)
				clips[i].gotoAndStop(int(time + i) % clips[i].totalFrames + 1);
			return inStep();
		}

		private function inStep():int
		{
			var total:int = 0;
			for each (var clip:MovieClip in clips)
				total += int(clip.getChildAt(clip.numChildren - 1).x == clip.currentFrame);
			return total;
		}
	}
}
