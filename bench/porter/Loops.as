package
{
	/** The kinds of loop that demos run on every frame. by-hand.ts has the same loops in TypeScript. */
	public class Loops
	{
		private static const COUNT:int = 10000;
		private static const SIDE:int = 100;

		private var swarm:Vector.<Particle> = new Vector.<Particle>();
		private var vertices:Vector.<Number> = new Vector.<Number>(COUNT * 3, true);
		private var pixels:Vector.<uint> = new Vector.<uint>(COUNT, true);

		public function Loops()
		{
			for (var i:int = 0; i < COUNT; i++)
			{
				swarm.push(new Particle(i + 0.5));
				pixels[i] = (i * 1657) & 0xffffff;
			}
		}

		/** Fields of objects in a Vector. */
		public function particles(time:Number):Number
		{
			var total:Number = 0;
			for each (var particle:Particle in swarm)
			{
				particle.x = particle.home + particle.speed * time;
				if (particle.x > 5000)
					particle.x -= 5000;
				total += particle.x;
			}
			return total;
		}

		/** Floats written to a Vector through an int index. */
		public function waves(time:Number):Number
		{
			var at:int = 0;
			for (var row:int = 0; row < SIDE; row++)
			{
				for (var column:int = 0; column < SIDE; column++)
				{
					vertices[at++] = column * 0.1;
					vertices[at++] = height(column, row, time);
					vertices[at++] = row * 0.1;
				}
			}
			return vertices[at - 2];
		}

		/** Arithmetic on int and uint. */
		public function colours(time:Number):Number
		{
			var shade:int = int(time) & 255;
			var checksum:uint = 0;
			for (var i:int = 0; i < pixels.length; i++)
			{
				var pixel:uint = pixels[i];
				var red:int = (pixel >> 16) & 255;
				var green:int = (pixel >> 8) & 255;
				var grey:int = (red + green + (pixel & 255) + shade) / 4;
				checksum += grey << (i & 7);
			}
			return checksum;
		}

		private function height(column:int, row:int, time:Number):Number
		{
			return (column - time) * (row + time) * 0.001;
		}
	}
}

class Particle
{
	public var x:Number = 0.5;
	public var home:Number;
	public var speed:Number;

	public function Particle(home:Number)
	{
		this.home = home;
		speed = home / 1000;
	}
}
