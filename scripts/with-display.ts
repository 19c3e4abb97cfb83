// Runs a command whose browser needs a window. On a Linux with no display, Xvfb stands in for one.
import { spawnSync } from "node:child_process";

const { DISPLAY, WAYLAND_DISPLAY } = process.env;
const needsXvfb = process.platform === "linux" && !DISPLAY && !WAYLAND_DISPLAY;
const XVFB = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24"];

const [command, ...args] = [...(needsXvfb ? XVFB : []), ...process.argv.slice(2)];
const { status, error } = spawnSync(command, args, { stdio: "inherit", shell: process.platform === "win32" });
if (error) console.error(`Cannot run ${command}: ${error.message}`);
process.exitCode = status ?? 1;
