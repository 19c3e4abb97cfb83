const WIDTH = "min(460px, 45vw)";
const PHONE = "(width < 600px)";

/** For the page, while the panel floats: it makes room. What is fixed to the window can use the two variables. */
export const PAGE_STYLES: string = `
:root { box-sizing: border-box !important; }
@media not ${PHONE} {
  :root { --inspector-width: calc(${WIDTH} + 16px); padding-right: var(--inspector-width) !important; }
}
@media ${PHONE} {
  :root { --inspector-height: calc(50dvh + 16px); scroll-padding-bottom: calc(50dvh + 8px); }
  :root { padding-bottom: var(--inspector-height) !important; }
}
`;

/** For the panel's shadow root. */
export const STYLES: string = `
:host {
  all: initial;
  position: fixed;
  inset: 8px 8px auto auto;
  z-index: 2147483647;
  display: block;
  width: ${WIDTH};
  max-height: calc(100dvh - 16px);
  overflow: auto;
  overscroll-behavior: contain;
  border: 1px solid #3a455a;
  border-radius: 10px;
  background: #171c26;
  box-shadow: 0 8px 32px #0009;
  box-sizing: border-box;
  color: #e9edf4;
  color-scheme: dark;
  font: 13px / 1.45 system-ui, sans-serif;
  direction: ltr;
}
:host([data-docked]) { position: static; width: auto; max-height: none; box-shadow: none; }
@media ${PHONE} { :host { inset: auto 8px 8px; width: auto; max-height: 50dvh; } }
:host([data-folded]) { inset: auto 8px 8px auto; width: auto; }
:host([data-folded]) > :not(.unfold), :host(:not([data-folded])) > .unfold { display: none; }
.unfold { display: block; padding: 6px 12px; border: 0; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid #ffb454; outline-offset: -1px; }

header { position: sticky; top: 0; display: flex; flex-wrap: wrap; align-items: center; gap: 6px; padding: 8px 10px; background: #171c26; }
h2 { flex: 1; margin: 0; overflow: hidden; font-size: 14px; text-overflow: ellipsis; white-space: nowrap; }
button, select { border: 1px solid #3a455a; border-radius: 6px; background: #232a38; color: inherit; font: inherit; }
button, summary { cursor: pointer; }
header :is(button, select) { min-height: 30px; padding: 0 10px; }
p { margin: 0; color: #a0abbf; }
.status, .steps, .pictures, dl { margin: 0 10px 8px; }

.steps :is(select, input) { display: block; width: 100%; margin: 0; accent-color: #ffb454; }
.steps select { padding: 2px 0; background: #0e1117; }
.steps input { margin-top: 6px; }
option { padding: 0 8px; overflow: hidden; text-overflow: ellipsis; }
.blank, .verdict dd { color: #ffb454; }
option:checked { background: linear-gradient(#ffb454, #ffb454); color: #171c26; }

.pictures { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 2fr); gap: 2px 8px; align-items: start; }
.pictures button { padding: 0; border: 0; border-radius: 0; background: none; text-align: left; }
.pictures [aria-pressed="true"] { grid-area: 1 / 1 / span 2; cursor: crosshair; }
canvas { display: block; width: 100%; outline: 1px solid #2f3849; background: #0e1117; }
.caption { display: flex; flex-wrap: wrap; gap: 0 6px; padding: 2px 0; color: #a0abbf; font-size: 11px; }
.caption i { display: inline-block; width: 8px; height: 8px; margin-right: 3px; outline: 1px solid #5a6780; }
.probe { grid-column: 1 / -1; font-size: 11px; font-variant-numeric: tabular-nums; }

details { border-top: 1px solid #2f3849; }
summary { padding: 6px 10px; color: #a0abbf; font-weight: 600; }
dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 3px 12px; }
dl:empty { display: none; }
dt { color: #a0abbf; }
dd { margin: 0; overflow-wrap: anywhere; }
.code { font: 12px / 1.5 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap; }
mark { background: none; color: #ffb454; font-weight: 600; }
`;
