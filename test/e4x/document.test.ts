import { XMLDocument } from "molehill";
import { expect, test } from "vitest";

test("a document takes many roots, and drops comments", () => {
  const document = new XMLDocument("<a><ab>abv</ab>x</a>y<b>b</b>z<!-- d -->z<d></d>");
  expect(document.childNodes.map(String)).toEqual(["<a><ab>abv</ab>x</a>", "y", "<b>b</b>", "z", "z", "<d />"]);
  expect(document.lastChild.previousSibling).toMatchObject({ nodeType: 3, nodeName: null, nodeValue: "z" });
});

test("ignoreWhite drops blank text, and trims no other", () => {
  const document = new XMLDocument();
  document.ignoreWhite = true;
  document.parseXML('<?xml version="1.0"?>\n<a>\n<b id="x"> &lt; </b>\n</a>');
  expect(String(document)).toBe('<?xml version="1.0"?><a><b id="x"> &lt; </b></a>');
  expect(document.idMap.x.firstChild.nodeValue).toBe(" < ");
});

test("prefixes are looked up in the ancestors", () => {
  const node = new XMLDocument('<r xmlns="u" xmlns:p="v"><p:a><b/></p:a></r>').firstChild.firstChild;
  expect([node.prefix, node.localName, node.namespaceURI, node.firstChild.namespaceURI]).toEqual(["p", "a", "v", "u"]);
  expect(node.getPrefixForNamespace("v")).toBe("p");
});

test("a node that is inserted leaves its old place, and a clone is apart", () => {
  const root = new XMLDocument("<r><a/><b/><c/></r>").firstChild;
  const clone = root.cloneNode(true);
  root.insertBefore(root.lastChild, root.firstChild);
  root.lastChild.removeNode();
  expect([String(root), String(clone)]).toEqual(["<r><c /><a /></r>", "<r><a /><b /><c /></r>"]);
  expect(() => root.firstChild.appendChild(root)).toThrow("#2103");
});
