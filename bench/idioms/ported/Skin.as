package
{
	/** Skinning without a shader: each vertex follows two joints, whose 3x4 matrices lie in one Vector. */
	public class Skin
	{
		private static const JOINTS:uint = 16;

		private var rest:Vector.<Number> = new Vector.<Number>();
		private var joints:Vector.<Number> = new Vector.<Number>();
		private var palette:Vector.<Number> = new Vector.<Number>(JOINTS * 12, true);

		public function Skin(count:int)
		{
			for (var i:int = 0; i < count; i++)
			{
				rest.push(i / 8, 0.5, -i / 16);
				joints.push(i % JOINTS, (i + 5) % JOINTS);
			}
		}

		public function skinning(time:Number):Number
		{
			for (var i:uint = 0; i < palette.length; i++)
				palette[i] = time + i;
			var posed:Vector.<Number> = new Vector.<Number>(rest.length, true);
			var joint:uint = 0;
			for (var at:uint = 0; at < rest.length; at += 3)
			{
				for (var k:uint = 0; k < 2; k++)
				{
					var row:uint = uint(joints[joint++]) * 12;
					for (var axis:uint = 0; axis < 3; axis++, row += 4)
					{
						posed[at + axis] += 0.5 * (palette[row] * rest[at] + palette[row + 1] * rest[at + 1] +
							palette[row + 2] * rest[at + 2] + palette[row + 3]);
					}
				}
			}
			return posed[posed.length - 1];
		}
	}
}
