import { attributeName, inNamespaces, Namespace, QName, setDefaultNamespace } from "molehill/as3";
import { descendants, filter, toXML, XML, XMLList, xml, xmlList } from "molehill/e4x";
import { afterEach, describe, expect, test } from "vitest";

afterEach(() => setDefaultNamespace(""));

const flat = (value) => value.toXMLString().replace(/\n */g, "");

describe("queries", () => {
  const order = xml`<order id="7"><item n="1"><price>3</price></item>note<item n="2"><price>4.5</price></item></order>`;

  test.each([
    ["children of a list", () => order.child("item").child("price"), "<price>3</price><price>4.5</price>"],
    ["a key with @", () => order.$get("@id"), "7"],
    ["an attribute's QName", () => order.$get(attributeName("id")), "7"],
    ["* takes text too", () => order.$get("*").$get("1"), "note"],
    ["child() by index", () => order.child(1), "note"],
    ["descendants' attributes", () => descendants(order, "@n"), "12"],
    ["a filter", () => filter(order.child("item"), (item) => Number(item.child("price")) > 4).attribute("n"), "2"],
    ["the parent that all share", () => order.child("item").parent().attribute("id"), "7"],
    ["+ makes a list", () => order.attribute("id").$plus(xml`<a/>`), "7<a/>"],
  ])("%s", (_, query, printed) => expect(flat(query())).toBe(printed));

  test("an XML is its own item 0, and a node is always the same object", () => {
    expect(order.$get(0) === order && order.child("item").$get(0).parent() === order).toBe(true);
    expect(order.$get(1)).toBeUndefined();
  });

  test("JavaScript can read it by name, convert it and loop over it", () => {
    expect([...order.item].map((item) => item.price * 2)).toEqual([6, 9]);
    expect(`${order.item[1]["@n"]}`).toBe("2");
  });

  test("a call falls back to String's methods", () => {
    expect(order.text().$call("toUpperCase", [])).toBe("NOTE");
    expect(() => order.$call("toUpperCase", [])).toThrow(/#1006/);
  });

  test.each([
    ["text and a number, as text", xml`<a>1.0</a>`, 1, false],
    ["text and a Boolean", xml`<a>true</a>`, true, true],
    ["attributes in any order", xml`<a b="1" c="2"/>`, xml`<a c="2" b="1"/>`, true],
    ["elements of different names", xml`<a>1</a>`, xml`<b>1</b>`, false],
    ["an attribute and an element", order.attribute("id"), xml`<b>7</b>`, true],
    ["an empty list and undefined", order.child("none"), undefined, true],
    ["an empty list and null", order.child("none"), null, false],
    ["an empty list and the empty String", order.child("none"), "", false],
  ])("== compares %s", (_, left, right, equal) => expect(left.$equals(right)).toBe(equal));

  test.each([
    ["name() of many", () => order.children().name(), 1086],
    ["a store at an XML's index", () => order.$set(0, "x"), 1087],
    ["XML() of many", () => toXML(order.children()), 1088],
    ["a store into many", () => order.child("item").$set("a", 1), 1089],
    ["a bad name", () => order.setName("1a"), 1117],
    ["a node inside itself", () => order.child("item").$get(0).appendChild(order), 1118],
    ["a filter on a String", () => filter("a", () => true), 1123],
    ["descendants of a number", () => descendants(1, "a"), 1016],
  ])("%s is refused", (_, action, errorID) => expect(action).toThrow(`#${errorID}`));
});

describe("changes to <a><b>1</b><c/><b>2</b></a>", () => {
  test.each([
    ["a store keeps the first of a name", (a) => a.$set("b", "x<"), "<a><b>x&lt;</b><c/></a>"],
    [
      "a store makes what is missing",
      (a) => a.child("c").child("d").$set("@e", 1),
      '<a><b>1</b><c><d e="1"/></c><b>2</b></a>',
    ],
    ["a store at an index", (a) => a.child("b").$set(1, xml`<d/>`), "<a><b>1</b><c/><d/></a>"],
    ["a store past the end", (a) => a.child("c").$set(5, "x"), "<a><b>1</b><c/><c>x</c><b>2</b></a>"],
    ["+= inserts after", (a) => a.$set("c", a.child("c").$plus(xml`<d/>`)), "<a><b>1</b><c/><d/><b>2</b></a>"],
    [
      "a list goes into an attribute with spaces",
      (a) => a.$set("@n", a.child("b")),
      '<a n="1 2"><b>1</b><c/><b>2</b></a>',
    ],
    ["delete by name", (a) => a.$delete("b"), "<a><c/></a>"],
    ["delete from a list", (a) => a.child("b").$delete(0), "<a><c/><b>2</b></a>"],
    ["appendChild moves a node", (a) => a.appendChild(a.child("c").$get(0)), "<a><b>1</b><b>2</b><c/></a>"],
    ["appendChild wraps text like the last element", (a) => a.appendChild("x"), "<a><b>1</b><c/><b>2</b><b>x</b></a>"],
    ["prependChild", (a) => a.prependChild(xmlList`<d/><e/>`), "<a><d/><e/><b>1</b><c/><b>2</b></a>"],
    ["insertChildBefore", (a) => a.insertChildBefore(a.child("c"), "x"), "<a><b>1</b>x<c/><b>2</b></a>"],
    [
      "insertChildAfter a stranger does nothing",
      (a) => a.insertChildAfter(xml`<c/>`, "x"),
      "<a><b>1</b><c/><b>2</b></a>",
    ],
    ["replace", (a) => a.replace("b", xml`<d/>`), "<a><d/><c/></a>"],
    ["normalize joins text", (a) => a.setChildren("x").appendChild(" y").normalize(), "<a>x y</a>"],
    ["a copy is apart", (a) => a.copy().$delete("*"), "<a><b>1</b><c/><b>2</b></a>"],
  ])("%s", (_, change, printed) => {
    const a = xml`<a><b>1</b><c/><b>2</b></a>`;
    change(a);
    expect(flat(a)).toBe(printed);
    expect([...a.children()].map((child) => child.childIndex())).toEqual([...a.children().$keys()].map(Number));
  });

  test("lists may be longer than a call's arguments", () => {
    const many = new XMLList("<b/>".repeat(150_000));
    expect(xml`<a/>`.appendChild(many).children().length()).toBe(150_000);
  });
});

describe("namespaces", () => {
  const uri = "http://example.org/";
  const text = `<a xmlns="${uri}" xmlns:p="urn:p"><b p:c="1" d="2"/></a>`;

  test.each([
    ["a plain name misses", "b", 0],
    ["a QName finds", new QName(uri, "b"), 1],
    ["any namespace finds", new QName(null, "b"), 1],
    ["an open namespace finds", inNamespaces("b", [new Namespace(uri)]), 1],
  ])("%s an element in a namespace", (_, name, count) => expect(new XML(text).child(name).length()).toBe(count));

  test("the default namespace applies to queries and new elements, but not to attributes", () => {
    setDefaultNamespace(new Namespace(uri));
    expect(String(new XML(text).child("b").attribute("d"))).toBe("2");
    expect(xml`<e f="1"/>`.toXMLString()).toBe(`<e f="1" xmlns="${uri}"/>`);
  });

  test("a node printed alone declares what it inherits", () => {
    expect(new XML(text).children().toXMLString()).toBe(`<b p:c="1" d="2" xmlns="${uri}" xmlns:p="urn:p"/>`);
  });

  test("a namespace without a prefix is given one", () => {
    const a = new XML(text);
    a.setChildren(xml`<b/>`).children().setNamespace("urn:q");
    expect(flat(a)).toBe(`<a xmlns="${uri}" xmlns:p="urn:p"><aaa:b xmlns:aaa="urn:q"/></a>`);
  });

  test.each([
    ["one argument is the URI", new Namespace("test"), [undefined, "test"]],
    ["no namespace has the empty prefix", new Namespace(), ["", ""]],
    ["a bad prefix is dropped", new Namespace("not valid", "test"), [undefined, "test"]],
    ["a QName gives its URI", new Namespace("p", new QName("test", "a")), ["p", "test"]],
  ])("Namespace: %s", (_, namespace, parts) => expect([namespace.prefix, namespace.uri]).toEqual(parts));

  test("a QName prints its namespace", () => {
    expect([new QName("a"), new QName("u", "a"), new QName("*")].map(String)).toEqual(["a", "u::a", "*::*"]);
  });
});
