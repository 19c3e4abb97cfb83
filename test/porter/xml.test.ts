import { expect, test } from "vitest";
import { main, portedBody, run } from "./support.ts";

const LEVEL = `var level:XML = <level id="7" hard="false"><name>Cave</name><item kind="gem" n="2"/><item kind="key" n="1.5"><text>Hi</text></item></level>;`;

test.each([
  [
    "an attribute converts where it is stored",
    "var id:int = level.@id, s:String = level.@id, n:Number = level.item[1].@n; trace(id + 1, s + 1, n + 1);",
    "8 71 2.5",
  ],
  [
    "a missing attribute is an empty list",
    "var s:String = level.@no, i:int = level.@no; trace(s == '', i, level.@no == undefined, level.@no.length(), Boolean(level.@no));",
    "true 0 true 0 true",
  ],
  [
    "== compares text",
    "trace(level.@id == 7, level.@hard == false, level.@hard == 'false', level.name != 'Cave', 7 == level.@id);",
    "true true true false true",
  ],
  [
    "two nodes with one text are equal",
    "var s:String = 'Cave'; trace(level.name == <name>Cave</name>, s == level.name, level.name() == 'level');",
    "true true true",
  ],
  [
    "arithmetic and order",
    "trace(level.@id * 2, level.@id + 1, level.@id > 10, -level.@id, parseFloat(level.item[1].@n), uint(level.@id));",
    "14 71 false -7 1.5 7",
  ],
  [
    "a child may have a method's name",
    "var u:* = level, o:Object = level.item[1]; trace(level.name, u.name, u.name(), o.text, u.name.length(), o.text.toUpperCase());",
    "Cave Cave level Hi 1 HI",
  ],
  [
    "String's methods work on text",
    "trace(level.name.split('v'), level.@id.toString().length, level.name.substr(0, -1), level.name.charAt(0));",
    "Ca,e 1 Cav C",
  ],
  [
    "a filter sees attributes, children, methods and locals",
    "var kind:String = 'key'; trace(level.item.(@kind == kind).@n, level.*.(localName() == 'name'), level.item.(hasOwnProperty('text') && text == 'Hi').@kind, level.item.(attribute('n') > 1).length());",
    "1.5 Cave key 2",
  ],
  ["descendants", "trace(level..text, level..@kind.length(), level..*.length());", "Hi 2 6"],
  [
    "for each visits nodes, and for-in indices",
    "for each (var item:XML in level.item) trace(item.@kind); for (var i:String in level.item) trace(i);",
    "gem|key|0|1",
  ],
  [
    "for each converts to the variable's type",
    "for each (var kind:String in level.item.@kind) trace(kind.length);",
    "3|3",
  ],
  [
    "computed names",
    "var k:String = 'id'; trace(level.@[k], level['name'], level['@' + k], '@id' in level);",
    "7 Cave 7 true",
  ],
  [
    "a list of one converts to XML",
    "var one:XML = XML(level.name), list:XMLList = XMLList(level); trace(one, list.length(), level.name is XML, level.name[0] is XML, level.name as XML, typeof one);",
    "Cave 1 false true null xml",
  ],
  ["a switch needs the text", "switch (String(level.@id)) { case '7': trace('text'); }", "text"],
  ["an Object's key is the text", "var o:Object = {}; o[level.name] = 1; trace(o.Cave, o[level.name]);", "1 1"],
  [
    "stores and deletes",
    "level.@id = 8; level.@id++; level.a.b = 'c'; level.item[0].@n += 0; delete level.item[1]; delete level.name; delete level.@hard; trace(level.toXMLString().replace(/\\n */g, ''));",
    '<level id="9"><item kind="gem" n="20"/><a><b>c</b></a></level>',
  ],
  [
    "+= adds to a list and to the tree",
    "var all:XMLList = new XMLList(); all += level.name; all += <b/>; level.item += <item/>; trace(all.length(), level.item.length());",
    "2 3",
  ],
  ["delete of descendants does nothing", "delete level..@id; trace(level.@id);", "7"],
  [
    "holes in a literal",
    "var tag:String = 'a', n:int = 2; trace(<{tag} b={n + 1}>{'<'}`$\\n\\u0041</{tag}>.toXMLString());",
    '<a b="3">&lt;`$\\nA</a>',
  ],
  ["a literal may start with a declaration", 'var x:XML = <?xml version="1.0"?>\n<a b="1"/>; trace(x.@b);', "1"],
  [
    "XML from bytes",
    "var b:ByteArray = new ByteArray(); b.writeUTFBytes('\\ufeff<a>é</a>'); trace(XML(b), new XML(b).name());",
    "é a",
  ],
  [
    "a namespace qualifies a name",
    "var ns:Namespace = new Namespace('u'), x:XML = <a xmlns='u'><b>1</b></a>; trace(x.b.length(), x.ns::b, x..ns::b, x.*::b);",
    "0 1 1 1",
  ],
  [
    "the default namespace ends with its function",
    "var x:XML = <a xmlns='u'><b>1</b></a>; function read():String { default xml namespace = 'u'; return x.b; } trace(read(), x.b.length());",
    "1 0",
  ],
])("%s", async (_, body, printed) => {
  expect((await run(main(`${LEVEL}\n${body}`))).join("|")).toBe(printed);
});

test("an open namespace applies to XML names", async () => {
  const body =
    "use namespace dae; var x:XML = <a xmlns='u'><b c='1'>2</b></a>, u:* = x; trace(x.b, x.b.@c, u.b, x..b, x.b.(@c == 1));";
  expect(await run(main(body, "", "namespace dae = 'u';"))).toEqual(["2 1 2 2 2"]);
});

test("a Proxy is asked for its descendants", async () => {
  const proxy = `import flash.utils.*; dynamic class P extends Proxy { override flash_proxy function getDescendants(name:*):* { return "all " + name; } }`;
  expect(await run(main("var found:* = new P()..b; trace(found);", "", proxy))).toEqual(["all b"]);
});

test("typed queries read as calls", () => {
  expect(portedBody("trace(x.a.@b, x..c);", "var x:XML;")).toContain(
    'this.x.child("a").attribute("b"), this.x.descendants("c")',
  );
});

const DESCRIBED = `[Inject(name="a")] public var speeds:Vector.<int>; public static const MAX:int = 1; private var hidden:int;
  public function get size():Number { return 0; } [Test] public function go(to:Point, fast:Boolean = false):void {}`;

test.each([
  [
    "a variable and its metadata",
    "describeType(this).variable",
    '<variable name="speeds" type="__AS3__.vec::Vector.&lt;int>"><metadata name="Inject"><arg key="name" value="a"/></metadata></variable>',
  ],
  [
    "an accessor",
    "describeType(this).accessor",
    '<accessor name="size" access="readonly" type="Number" declaredBy="Main"/>',
  ],
  [
    "a method",
    "describeType(Main).factory.method",
    '<method name="go" declaredBy="Main" returnType="void"><parameter index="1" type="flash.geom::Point" optional="false"/><parameter index="2" type="Boolean" optional="true"/><metadata name="Test"/></method>',
  ],
  ["a class's statics", "describeType(Main).constant", '<constant name="MAX" type="int"/>'],
  [
    "the bases of Flash's classes",
    "describeType(new Shape()).extendsClass[1]",
    '<extendsClass type="flash.events::EventDispatcher"/>',
  ],
])("describeType gives %s", async (_, query, markup) => {
  const [printed] = await run(main(`trace(${query}.toXMLString());`, DESCRIBED));
  expect(printed.replace(/\n */g, "")).toBe(markup);
});

test("avmplus describes only what the flags ask for", async () => {
  const body = `import avmplus.*; var traits:Object = describeTypeJSON(Main, INCLUDE_TRAITS | USE_ITRAITS | INCLUDE_METHODS).traits;
    trace(traits.methods[0].name, traits.variables);`;
  expect(await run(main(body, DESCRIBED))).toEqual(["go null"]);
});

test.each([
  ["substr counts a negative end from the end", "'hello'.substr(0, back)", "hell"],
  ["lastIndexOf finds nothing from before the start", "'hello'.lastIndexOf('h', back)", "-1"],
])("%s", async (_, call, printed) => expect(await run(main(`var back:int = -1; trace(${call});`))).toEqual([printed]));
