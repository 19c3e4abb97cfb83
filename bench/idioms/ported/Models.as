package
{
	/** What model parsers do with text and with XML. With 50,000 items the XML has 5 MB. */
	public class Models
	{
		private var lines:String = "";
		private var markup:String = "";
		private var scene:XML;

		public function Models(count:int)
		{
			for (var i:int = 0; i < count; i++)
			{
				lines += "v  " + i + ".25 -0.5 " + i % 97 + " \r\n";
				markup += '\n  <node id="n' + i + '" kind="' + (i % 4 ? "mesh" : "joint") + '"><at x="' + i + '.25" y="-0.5"/>';
				markup += "<label>Node &amp; " + i + "</label></node>";
			}
			markup = "<scene>" + markup + "</scene>";
			scene = new XML(markup);
		}

		public function text(time:Number):Number
		{
			var total:Number = 0;
			for each (var line:String in lines.split("\n"))
			{
				var words:Array = line.replace(/^\s+|\s+$/g, "").split(/\s+/);
				if (words[0] == "v" && line.substr(0, 1) != "#")
					total += parseFloat(words[1]) + parseFloat(words[2]) + parseInt(words[3]);
			}
			return total;
		}

		public function parsing(time:Number):Number
		{
			return new XML(markup).children().length();
		}

		public function queries(time:Number):Number
		{
			var total:Number = scene..at.length() + scene.node.(@kind == "joint").length();
			var nodes:XMLList = scene.node;
			for (var i:int = 0; i < nodes.length(); i++)
			{
				var node:XML = nodes[i];
				if (node.name().localName == "node")
					total += Number(node.at.@x) + String(node.label).length;
			}
			return total;
		}

		public function printing(time:Number):Number
		{
			return scene.toXMLString().lastIndexOf("Node &amp; ") > 0 ? 1 : 0;
		}
	}
}
