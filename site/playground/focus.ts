/** Replaces an element's children, and hands the focus on to the new control that has the old one's label. */
export function replaceKeepingFocus(parent: HTMLElement, children: readonly HTMLElement[]): void {
  const label = parent.contains(document.activeElement) ? document.activeElement?.ariaLabel : undefined;
  parent.replaceChildren(...children);
  if (label) parent.querySelector<HTMLElement>(`[aria-label="${label}"]`)?.focus({ preventScroll: true });
}
