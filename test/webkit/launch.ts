import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import which from "which";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Starts WebKitGTK's MiniBrowser. `send` makes a WebDriver request of its session. */
export async function launchWebKit() {
  const path = which.sync("WebKitWebDriver", { nothrow: true });
  if (!path) throw new Error("WebKitWebDriver is not on the PATH. On Debian, install webkit2gtk-driver.");
  const port = await freePort();
  // Mesa 22's drawing threads race with copies between textures.
  const env = { ...process.env, LP_NUM_THREADS: "0" };
  const driver = spawn(path, [`--port=${port}`], { env, stdio: "ignore" });

  async function request(method: string, route: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${route}: ${value.message || value.error}`);
    return value;
  }

  while (!(await request("GET", "/status").catch(() => null))) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver ended with code ${driver.exitCode}.`);
    await delay(50);
  }
  const { sessionId } = await request("POST", "/session", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const send = (method: string, route: string, body?: object) => request(method, `/session/${sessionId}${route}`, body);
  await send("POST", "/window/rect", { width: 1280, height: 1100 });
  return { send, close: () => send("DELETE", "").finally(() => driver.kill()) };
}
