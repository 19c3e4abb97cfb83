export { XMLDocument } from "./XMLDocument.ts";
export { XMLNode } from "./XMLNode.ts";
export { XMLNodeType } from "./XMLNodeType.ts";
