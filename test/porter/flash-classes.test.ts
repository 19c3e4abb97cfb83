import { expect, test } from "vitest";
import { main, run } from "./support.ts";

test("a container may override the methods that add and remove children, and still type-checks", async () => {
  const panel = `class Panel extends Sprite {
    override public function addChild(child:DisplayObject):DisplayObject { trace("add"); return super.addChild(child); }
    override public function removeChild(child:DisplayObject):DisplayObject { return super.removeChild(child); }
  }`;
  const body = "var p:Sprite = new Panel(); trace(p.removeChild(p.addChild(new Shape())).parent);";
  expect(await run(main(body, "", panel))).toEqual(["add", "null"]);
});

test("the settings of a load, and the debugger's calls, are accepted", async () => {
  const imports = "import flash.media.*; import flash.profiler.*; import flash.system.*;";
  const body = `showRedrawRegions(true);
    trace(new Sound(null, new SoundLoaderContext(10, true)).length);
    trace(new LoaderContext(true, null, SecurityDomain.currentDomain).securityDomain == SecurityDomain.currentDomain);
    trace(new TouchEvent("t", true, false, 0, true, 0, 0, 0, 0, 0, null, false, true).clone()["altKey"]);`;
  expect(await run(main(body, "", imports))).toEqual(["0", "true", "true"]);
});

test("Flash Builder's call for View Source needs no library", async () => {
  const body = `var root:Sprite = new Sprite(); com.adobe.viewsource.ViewSource.addMenuItem(root, "srcview/index.html");
    trace(root.contextMenu.customItems[0].caption);`;
  expect(await run(main(body))).toEqual(["View Source"]);
});

test("AMF keeps a ported class's public members, and lets an IExternalizable write itself", async () => {
  const classes = `import flash.net.*; import flash.utils.*;
    class Save { public var ints:Vector.<int>; public var tag:Tag; [Transient] public var skipped:int; }
    class Tag implements IExternalizable {
      internal var text:String;
      public function writeExternal(output:IDataOutput):void { output.writeUTF(text); }
      public function readExternal(input:IDataInput):void { text = input.readUTF(); }
    }`;
  const body = `flash.net.registerClassAlias("save", Save); flash.net.registerClassAlias("tag", Tag);
    var save:Save = new Save(), bytes:ByteArray = new ByteArray();
    save.ints = new <int>[1, 2]; save.skipped = 1; save.tag = new Tag(); save.tag.text = "hi";
    bytes.writeObject(save); bytes.position = 0; save = bytes.readObject();
    trace(save.ints, save.skipped, save.tag.text, save.tag is IExternalizable, bytes is IDataInput);`;
  expect(await run(main(body, "", classes))).toEqual(["1,2 0 hi true true"]);
});

test("a TextFormat takes the Text Layout Framework's TextAlign", async () => {
  const imports = "import flash.text.TextFormat; import flashx.textLayout.formats.TextAlign;";
  const body = "var format:TextFormat = new TextFormat(); format.align = TextAlign.CENTER; trace(format.align);";
  expect(await run(main(body, "", imports))).toEqual(["center"]);
});

test("FlashDevelop's own trace needs no library", async () => {
  const body = 'import org.flashdevelop.utils.FlashConnect; FlashConnect.trace("a", 2); FlashConnect.atrace(1, "b");';
  expect(await run(main(body))).toEqual(["a", "1,b"]);
});
