import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";
import { decodeEntities, trim } from "../../e4x/characters.ts";
import { MarkupReader } from "../../e4x/MarkupReader.ts";
import { XMLNode } from "./XMLNode.ts";
import { XMLNodeType } from "./XMLNodeType.ts";

/** The root of a tree of XMLNodes. It may have any number of children, and keeps no comments. */
export class XMLDocument extends XMLNode {
  ignoreWhite: boolean = false;
  xmlDecl: Untyped = null;
  docTypeDecl: Untyped = null;
  /** The parsed elements, by their `id` attributes. */
  idMap: Untyped = {};

  constructor(source: string = null as never) {
    super(XMLNodeType.ELEMENT_NODE, null as never);
    if (source !== null) this.parseXML(source);
  }

  createElement(name: string): XMLNode {
    return new XMLNode(XMLNodeType.ELEMENT_NODE, name);
  }

  createTextNode(text: string): XMLNode {
    return new XMLNode(XMLNodeType.TEXT_NODE, text);
  }

  parseXML(source: string): void {
    while (this.lastChild) this.lastChild.removeNode();
    this.xmlDecl = this.docTypeDecl = null;
    this.idMap = {};
    let current: XMLNode = this;
    new MarkupReader(source ?? "").read({
      open: (name, attributes) => {
        current.appendChild(this.createElement(name));
        current = current.lastChild;
        current.attributes = Object.fromEntries(attributes);
        if (current.attributes.id) this.idMap[current.attributes.id] = current;
      },
      close: () => {
        current = current.parentNode;
      },
      text: (raw) => {
        if (!this.ignoreWhite || trim(raw)) current.appendChild(this.createTextNode(decodeEntities(raw)));
      },
      cdata: (text) => current.appendChild(this.createTextNode(text)),
      declaration: (markup) => {
        this.xmlDecl = markup;
      },
      doctype: (markup) => {
        this.docTypeDecl = markup;
      },
    });
  }

  override toString(): string {
    return (this.xmlDecl ?? "") + (this.docTypeDecl ?? "") + super.toString();
  }
}

nameClass(XMLDocument, "flash.xml::XMLDocument");
