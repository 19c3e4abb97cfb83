/** The kinds of data on a Clipboard. */
export const ClipboardFormats = {
  TEXT_FORMAT: "air:text",
  HTML_FORMAT: "air:html",
  RICH_TEXT_FORMAT: "air:rtf",
  URL_FORMAT: "air:url",
  BITMAP_FORMAT: "air:bitmap",
  FILE_LIST_FORMAT: "air:file list",
} as const;
export type ClipboardFormats = (typeof ClipboardFormats)[keyof typeof ClipboardFormats];
