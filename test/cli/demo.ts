import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { decode, encode } from "fast-png";
import { lookup } from "mrmime";
import type { Page } from "playwright";
import { onTestFinished } from "vitest";
import { newContext } from "../support/chromium.ts";
import type { Tree } from "./folders.ts";

export const ORANGE = [255, 128, 0];

/** Clears a 64 x 48 view to the colour of an embedded image, and traces an embedded and a loaded text. */
export const MAIN = `package game {
  import flash.display.*;
  import flash.display3D.Context3D;
  import flash.events.Event;
  import flash.net.*;

  [SWF(width="100", height="80", backgroundColor="#0000ff")]
  public class Main extends Sprite {
    [Embed(source="../../Art/颜色 #1.PNG")] private var Swatch:Class;
    [Embed(source="model.obj", mimeType="application/octet-stream")] private var Model:Class;
    private var loader:URLLoader = new URLLoader();

    public function Main() {
      trace("embedded", escape(String(new Model())));
      loader.addEventListener(Event.COMPLETE, function (event:Event):void { trace("loaded", loader.data); });
      loader.load(new URLRequest("levels/" + 1 + ".txt"));
      stage.stage3Ds[0].addEventListener(Event.CONTEXT3D_CREATE, draw);
      stage.stage3Ds[0].requestContext3D();
    }

    private function draw(event:Event):void {
      var color:uint = new Swatch().bitmapData.getPixel(0, 0);
      var context:Context3D = stage.stage3Ds[0].context3D;
      context.configureBackBuffer(64, 48, 0);
      context.clear(Channels.at(color, 16), Channels.at(color, 8), Channels.at(color, 0));
      context.present();
      trace("drawn", stage.stageWidth, stage.stageHeight, stage.frameRate);
    }
  }
}
`;

export const DEMO_FOLDER = process.platform === "win32" ? "旧 demo #1 100%" : "旧 demo? #1 100%";
export const ENTRY = `${DEMO_FOLDER}/src/game/Main.as`;

export const DEMO: Tree = {
  [ENTRY]: MAIN,
  [`${DEMO_FOLDER}/src/game/Channels.as`]:
    "\uFEFFpackage game {\r\n  public class Channels {\r\n    public static function at(color:uint, shift:int):Number { return (color >> shift & 255) / 255; }\r\n  }\r\n}\r\n",
  [`${DEMO_FOLDER}/src/game/model.obj`]: "v\r\nf",
  [`${DEMO_FOLDER}/art/颜色 #1.png`]: encode({ width: 1, height: 1, channels: 3, data: new Uint8Array(ORANGE) }),
  [`${DEMO_FOLDER}/bin/levels/1.txt`]: "one",
  [`${DEMO_FOLDER}/.env`]: "hidden",
  [`${DEMO_FOLDER}/vite.config.js`]: "throw new Error('The config of a demo was run.')",
  [`${DEMO_FOLDER}/postcss.config.js`]: "throw new Error('The config of a demo was run.')",
  "private.txt": "private",
};

export const TRACES = ["embedded v%0D%0Af", "loaded one", "drawn 100 80 24"];

/** Opens a page for the rest of the test. `log` collects its traces and uncaught errors. */
export async function visit(url: string) {
  const page = await (await newContext({ viewport: { width: 400, height: 300 } })).newPage();
  const log: string[] = [];
  page.on("console", (message) => message.type() === "log" && log.push(message.text()));
  page.on("pageerror", (error) => log.push(String(error)));
  await page.goto(url);
  return { page, log };
}

export async function colorsAt(page: Page, ...points: [number, number][]) {
  // A screenshot that meets a reload never returns, so it must give up in time for a poll to try again.
  const { data, width, channels } = decode(await page.screenshot({ timeout: 10_000 }));
  return points.map(([x, y]) => [...data.slice((y * width + x) * channels).slice(0, 3)]);
}

/** Serves a folder below the site's root, where only relative URLs work. */
export async function serve(folder: string) {
  const server = createServer(({ url = "" }, response) => {
    readFile(join(folder, decodeURIComponent(url.split("?")[0]).replace("/below/", ""))).then(
      (body) =>
        response.writeHead(url.startsWith("/below/") ? 200 : 404, { "Content-Type": lookup(url) ?? "" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/below/index.html`;
}

export const PATIENTLY = { timeout: 40_000 };
