package
{
	public interface IActor
	{
		function advance(time:Number):Number;
	}
}
