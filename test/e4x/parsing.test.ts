import fc from "fast-check";
import { XML, XMLList, xml, xmlList } from "molehill/e4x";
import { afterEach, describe, expect, test } from "vitest";

afterEach(() => XML.setSettings());

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

describe("text that Flash accepts", () => {
  test.each([
    ["a byte order mark", '\ufeff<?xml version="1.0"?><a/>', "<a/>"],
    ["blank lines before the declaration", '\r\n\r\n<?xml version="1.0"?>\r\n<a/>\r\n', "<a/>"],
    ["a DOCTYPE", '<!DOCTYPE a PUBLIC "-//X//EN" "a.dtd"><a/>', "<a/>"],
    ["a DOCTYPE's entities, which stay as text", '<!DOCTYPE a [<!ENTITY e "<b>x</b>">]><a>&e;</a>', "<a>&amp;e;</a>"],
    ["spaces round an equals sign, and none between attributes", `<a b = '1'c="2" />`, '<a b="1" c="2"/>'],
    ["a > in a value", '<a b="x>y"/>', '<a b="x>y"/>'],
    ["anything after an end tag's name", '<a></a hello="world">', "<a/>"],
    ["names in any script", '<关卡 имя="1"/>', '<关卡 имя="1"/>'],
    ["two dashes in a comment", "<a><!-- -- ---></a>", "<a/>"],
    ["CDATA beside the root", "  <![CDATA[x]]><a/>", "<a/>"],
    ["CDATA that ends in a bracket", "<a><![CDATA[ <b[0]]]></a>", "<a><![CDATA[ <b[0]]]></a>"],
    ["bare text", " one & two ", "one &amp; two"],
    ["nothing", "", ""],
  ])("%s", (_, text, printed) => expect(new XML(text).toXMLString()).toBe(printed));

  test.each([
    ["named and numbered entities", "A &amp; &#39; &#x42;&nbsp;", "A & ' B\u00a0"],
    ["a bare ampersand and an unknown entity", "A & &thing; B", "A & &thing; B"],
    ["an entity after a bare ampersand, which hides it", "A &&amp; B", "A &&amp; B"],
    ["an entity only once", "&amp;lt;", "&lt;"],
  ])("%s", (_, raw, text) => {
    const node = new XML(`<a b="${raw}">${raw}</a>`);
    expect([String(node), String(node.attribute("b"))]).toEqual([text, text]);
  });

  test("the settings decide what is kept", () => {
    const text = "<elem><?pi PI?><!-- inner --> innerText </elem>";
    XML.prettyPrinting = false;
    expect(new XML(text).toXMLString()).toBe("<elem>innerText</elem>");
    XML.setSettings({ ignoreComments: false, ignoreProcessingInstructions: false, ignoreWhitespace: false });
    expect(new XML(text).toXMLString()).toBe(text);
  });

  test("a list has any number of roots", () => expect(new XMLList("<a/>text<b/>").length()).toBe(3));
});

describe("text that Flash refuses", () => {
  test.each([
    ["an unbound prefix", "<p:a/>", 1083],
    ["a name that starts with a colon", "<:a/>", 1084],
    ["a missing end tag", "<a><b>", 1085],
    ["an end tag in another case", "<a></A>", 1085],
    ["two roots", "<a/><b/>", 1088],
    ["words before the root", "Warning: <a/>", 1088],
    ["an end tag with no start", "<a/></a>", 1088],
    ["a cut-off tag", "<xm", 1090],
    ["a cut-off end tag", "<a></a", 1090],
    ["a lone <", "><", 1090],
    ["a < in text", "<a>1 < 2</a>", 1090],
    ["a value without quotes", "<a b=1/>", 1090],
    ["an attribute without a value", "<a b/>", 1090],
    ["cut-off CDATA", "<a><![CDATA[x", 1091],
    ["a cut-off declaration", "<?xml version", 1092],
    ["a cut-off DOCTYPE", "<!DOCTYPE a [<!ENTITY e 'x'>", 1093],
    ["a cut-off comment", "<a><!-- x</a>", 1094],
    ["a cut-off value", '<a b="1/>', 1095],
    ["a < in a value", '<a b="<"/>', 1095],
    ["a cut-off instruction", "<?pi x", 1097],
    ["an attribute given twice", '<a b="1" b="2"/>', 1104],
  ])("%s", (_, text, errorID) => expect(thrownBy(() => new XML(text))).toMatchObject({ errorID }));

  test("the hint gives the place", () => {
    expect(thrownBy(() => new XML("<!DOCTYPE a>\r\n<a>\r\n  <b></c>\r\n</a>"))).toMatchObject({
      message: 'Error #1085: The element type "b" must be terminated by the matching end-tag "</b>".',
      hint: "The fault is at line 3, column 6 of the XML: </c>",
    });
  });

  test("no start of a document passes for the whole", () => {
    const text = `<a b="1" c='2'><!-- c --><?p i?><d/><![CDATA[x]]>text</a>`;
    for (let end = 1; end < text.length; end++) expect(() => new XML(text.slice(0, end))).toThrow(/#10[89]\d/);
  });

  test("elements may nest 1,000 deep and no more", () => {
    const nested = (depth) => "<a>".repeat(depth) + "</a>".repeat(depth);
    const deepest = new XML(nested(1000));
    expect(new XML(deepest.copy().toXMLString()).$equals(deepest)).toBe(true);
    expect(thrownBy(() => new XML(nested(1001))).hint).toMatch(/^Elements nest over 1000 deep/);
  });
});

describe("literals", () => {
  test("a hole is written according to its place", () => {
    const made = xml`<${"a"} b=${'"<'} ${'c="1"'}>${"1 < 2"}${xmlList`<d/><e/>`}</${"a"}>`;
    expect(made.toXMLString()).toBe('<a b="&quot;&lt;" c="1">\n  1 &lt; 2\n  <d/>\n  <e/>\n</a>');
  });

  test("an = or a < in text, a value or CDATA does not change a hole's place", () => {
    expect(String(xml`<a b=">"><![CDATA[<]]>x=${"<"}</a>`)).toBe("<x=<");
  });

  test("any text comes back from a value", () => {
    const survives = (text) => String(new XML(xml`<a b=${text}/>`.toXMLString()).attribute("b")) === text;
    fc.assert(fc.property(fc.string({ unit: "binary-ascii" }), survives), { seed: 1 });
  });
});
