import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import type { LiveDemo } from "./live-demo.ts";

/**
 * Tells each open page which version of the demo is the newest. It takes a WebSocket, as a browser allows a server
 * only six HTTP connections, and an event stream in each tab would use them up.
 */
export function announceVersions(demo: LiveDemo, server: Server): void {
  const sockets = new WebSocketServer({ server, maxPayload: 1 });
  const announce = (socket: WebSocket): void => socket.send(demo.version);
  sockets.on("connection", (socket) => announce(socket.on("error", () => socket.terminate())));
  demo.on("change", () => sockets.clients.forEach(announce));
}

/** The script that reloads a page when `version` is out of date, also after `run` has been started again. */
export function reloadScript(version: string): string {
  return `(function listen() {
        const socket = new WebSocket(location.origin.replace("http", "ws"));
        socket.onmessage = ({ data }) => data === "${version}" || (window.movie?.pause(), location.reload());
        socket.onclose = () => setTimeout(listen, 1000);
      })();`;
}
