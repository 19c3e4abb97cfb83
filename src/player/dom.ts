/** Makes an element with inline style, which a page's style sheets and Content-Security-Policy leave alone. */
export function append<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  style: string,
): HTMLElementTagNameMap[Tag] {
  const element = parent.ownerDocument.createElement(tag);
  element.style.cssText = style;
  parent.append(element);
  return element;
}

/** Placed by its own left and top, and of its own size whatever the page says of canvases. */
export const PLACED = "position:absolute;left:0;top:0;margin:0;padding:0;border:0;max-width:none;max-height:none;";
