import { decode, encode } from "fast-png";
import { boxInFrame, providerOf } from "../support/provider.ts";
import { launchWebKit } from "./launch.ts";

let webKit: Awaited<ReturnType<typeof launchWebKit>>;

function crop(file: Uint8Array, box: Record<"x" | "y" | "width" | "height", number>): Uint8Array {
  const { data, width: fullWidth, channels } = decode(file);
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
  const rows = Array.from({ length: height }, (_, row) => ((y + row) * fullWidth + x) * channels);
  const pixels = Buffer.concat(rows.map((start) => data.subarray(start, start + width * channels)));
  return encode({ width, height, channels, data: pixels });
}

export const provider = providerOf("webdriver", {
  async open(url) {
    webKit = await launchWebKit();
    await webKit.send("POST", "/url", { url });
  },
  async screenshot(selector) {
    const script = `return (${boxInFrame})(...arguments)`;
    const box = await webKit.send("POST", "/execute/sync", { script, args: [selector] });
    return crop(Buffer.from(await webKit.send("GET", "/screenshot"), "base64"), box);
  },
  close: () => webKit?.close(),
});
