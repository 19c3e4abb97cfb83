export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `body` is HTML. */
export function writePage(title: string, body: readonly string[]): string {
  return `<!doctype html>
<html>
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <title>${escapeHtml(title)}</title>
  </head>
  <body style="margin: 0">
    ${body.join("\n    ")}
  </body>
</html>
`;
}

export function movieBody(script: string): string[] {
  return ['<div id="player"></div>', `<script type="module" src="${escapeHtml(script)}"></script>`];
}
