import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFolder } from "./installation.ts";

/** Holds the notices that the licences of a site's libraries ask for. */
export const LICENSES_FILE = "LICENSES.md";

const PACKAGE_FOLDER = /^[^\0]*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENSE_NAME = /^(licen[cs]e|copying)/i;

/** The notices of Molehill, and then of the packages that `modules` are from. */
export function writeLicenses(modules: readonly string[]): string {
  const folders = new Set(modules.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = new Set([noticeIn(packageFolder), ...[...folders].map(noticeIn).sort()]);
  return `# Licenses\n\n${[...notices].join("\n")}`;
}

function noticeIn(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).flatMap((file) => (LICENSE_NAME.test(file) ? `\n${read(file).trim()}\n` : []));
  return `## ${name} - ${version}${license ? ` (${license})` : ""}\n${texts.join("")}`;
}
