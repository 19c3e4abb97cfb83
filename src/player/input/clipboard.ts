import { Clipboard } from "../../flash/desktop/Clipboard.ts";
import { ClipboardFormats } from "../../flash/desktop/ClipboardFormats.ts";
import { Event } from "../../flash/events/Event.ts";
import type { InputHost } from "./InputHost.ts";

/** Sends COPY, CUT, PASTE and SELECT_ALL to the focus, for movies that edit text themselves, and copies selected labels. */
export function listenForClipboard(host: InputHost): void {
  const { stage, view } = host;
  const relay = (type: string, event: globalThis.Event): void => {
    const { focus } = stage;
    if (!focus || focus.$editableField() || !view.element.matches(":focus-within")) return;
    const transfer = event instanceof ClipboardEvent ? event.clipboardData : null;
    const selected = type === Event.COPY && focus.$selectedText();
    if (selected) transfer?.setData("text/plain", selected);
    else if (!focus.willTrigger(type)) return;
    event.preventDefault();
    if (selected) return;
    const { $data: data } = Clipboard.generalClipboard;
    if (type === Event.PASTE) data.set(ClipboardFormats.TEXT_FORMAT, transfer?.getData("text/plain") || null);
    const before = data.get(ClipboardFormats.TEXT_FORMAT);
    focus.dispatchEvent(new Event(type, true));
    // This works where a page that is not secure has no navigator.clipboard.
    const text = data.get(ClipboardFormats.TEXT_FORMAT);
    if (text && text !== before) transfer?.setData("text/plain", String(text));
  };
  for (const type of ["copy", "cut", "paste"] as const) host.listen(document, type, (event) => relay(type, event));
  host.listen(view.element, "keydown", (event) => {
    if (event.key === "a" && (event.ctrlKey || event.metaKey)) relay(Event.SELECT_ALL, event);
  });
}
