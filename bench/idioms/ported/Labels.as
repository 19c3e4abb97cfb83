package
{
	import flash.display.BitmapData;
	import flash.text.TextField;
	import flash.text.TextFormat;

	/** How an engine makes a texture of each text that changes. */
	public class Labels
	{
		private var count:int;
		private var field:TextField = new TextField();

		public function Labels(count:int)
		{
			this.count = count;
			field.defaultTextFormat = new TextFormat("_sans", 14, 0xffffff);
			field.width = 200;
			field.height = 40;
		}

		/** Gives the number of pictures with something in them. */
		public function labels(time:Number):Number
		{
			var drawn:int = 0;
			for (var i:int = 0; i < count; i++)
			{
				field.text = "Score: " + (time + i);
				var picture:BitmapData = new BitmapData(200, 40, true, 0);
				picture.draw(field);
				for (var x:int = 0; x < 200 && picture.getPixel32(x, 12) == 0; x++) {}
				drawn += int(x < 200 && field.textWidth > 0);
				picture.dispose();
			}
			return drawn;
		}
	}
}
