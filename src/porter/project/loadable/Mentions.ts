import { unescape as decodeLeniently } from "node:querystring";
import { Readings } from "../kept.ts";
import { fold } from "../paths.ts";
import type { Asset, SourceFile } from "../types.ts";
import { isPlainDownload, textOfData } from "./data-files.ts";

/** A comment, an `[Embed]` or a string; only the last has a group. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\[\s*Embed\s*\([^\]]{0,2000}|"([^"\r\n]*)"|'([^'\r\n]*)'/g;

/** What stands between two strings in `"tex" + i + ".png"`. */
const JOINED_VALUE = /^\s*\+[^;]{1,200}\+\s*$/;

/** AIR's way to name a folder, where even a bare word is a path. */
const AFTER_RESOLVE_PATH = /\bresolvePath\s*\(\s*([\w.]+\(\s*)?$/;

/** The same by way of a constant, as in `resolvePath(Folders.MAPS)`, and such a constant's value. */
const RESOLVED_NAME = /\bresolvePath\s*\(\s*(?:\w+\.)*(\w+)\s*\)/g;
const NAMED_WORD = /\b(?:const|var)\s+(\w+)\s*:\s*String\s*=\s*["']([\w-]+)["']/g;

/** As in `tex{0}.png` and `tex%02d.png`. */
const PLACEHOLDER = /\$?\{\w*\}|%\d*[ds]/;

/** An absolute URL up to its query. The group is its path, without the first slash. */
const HOSTED = /https?:\/\/[^/\s"'<>]+\/?([^?#\s"'<>\\]{0,260})/gi;

const EXTENSION = /\.[a-z]\w*$|\.3ds$/;
const LONGEST_URL = 260;

/** With more, the single letters that any shader's code is full of would spell any name. */
const MOST_PARTS = 4;

const inCode = new WeakMap<SourceFile, Mentions>();
const inData = new Readings<Mentions>();

/** The URLs that a program seems to load. They are made at run time, so this is the best that can be known beforehand. */
export class Mentions {
  /** Strings that could be relative URLs or their beginnings, as a browser at a site's root would ask for them. */
  readonly urls: Set<string> = new Set();
  /** The folders that absolute URLs name on their hosts, each ending in a slash. */
  readonly hostedFolders: Set<string> = new Set();
  /** What the name of a file or folder may be put together from, besides numbers. */
  readonly #parts: Set<string> = new Set();
  /** The beginning and the end of a name that has any value in the middle. */
  readonly #frames: [head: string, tail: string][] = [];
  readonly #resolvedNames: Set<string> = new Set();
  readonly #namedWords: [name: string, word: string][] = [];

  /** Like `urls`, but only the whole of the code shows them. */
  get resolvedWords(): string[] {
    return this.#namedWords.flatMap(([name, word]) => (this.#resolvedNames.has(name) ? word : []));
  }

  addCode(source: SourceFile): void {
    if (!inCode.has(source)) inCode.set(source, new Mentions().#readCode(source.text));
    this.#add(inCode.get(source) as Mentions);
  }

  /** A level or a model names further files, in any syntax. */
  addData(path: string): void {
    this.#add(inData.get(path, () => new Mentions().#readData(textOfData(path))));
  }

  /** The same for an embedded file, which may have been taken out of a SWF. The art that is made of one names no files. */
  addEmbedded({ path, outputPath, bytes }: Asset): void {
    if (!bytes) this.addData(path);
    else if (!outputPath.endsWith(".art/art.json")) this.#readData(textOfData(outputPath, bytes));
  }

  #add(more: Mentions): void {
    for (const url of more.urls) this.urls.add(url);
    for (const folder of more.hostedFolders) this.hostedFolders.add(folder);
    for (const part of more.#parts) this.#parts.add(part);
    for (const frame of more.#frames) this.#frames.push(frame);
    for (const name of more.#resolvedNames) this.#resolvedNames.add(name);
    for (const named of more.#namedWords) this.#namedWords.push(named);
  }

  #readCode(text: string): this {
    for (const [, name] of text.matchAll(RESOLVED_NAME)) this.#resolvedNames.add(name);
    for (const [, name, word] of text.matchAll(NAMED_WORD)) this.#namedWords.push([name, word]);
    let previous = { string: "", end: 0 };
    for (const { 0: token, 1: double, 2: single, index } of text.matchAll(TOKEN)) {
      this.#addHosted(double ?? single ?? "");
      const string = (double ?? single)
        ?.replace(/^app:/, "")
        .replace(/(\\\\|\\?\/)+/g, "/")
        .replace(/[?#].*/, "");
      if (!string || string.length > LONGEST_URL || /[:\\]/.test(string)) continue;
      const url = string.replace(/^(\.{0,2}\/)+/, "");
      const isPath = /[./]/.test(url) || AFTER_RESOLVE_PATH.test(text.slice(Math.max(index - 40, 0), index));
      if (url && isPath) this.urls.add(url);

      const pieces = string.split(PLACEHOLDER);
      for (const part of pieces.flatMap((piece) => piece.split("/"))) this.#parts.add(fold(part));
      if (pieces.length > 1) this.#addFrame(pieces[0], pieces[pieces.length - 1]);
      if (JOINED_VALUE.test(text.slice(previous.end, index))) this.#addFrame(previous.string, string);
      previous = { string, end: index + token.length };
    }
    return this;
  }

  #readData(text: string): this {
    this.#addHosted(text);
    for (const name of [...text.split(/[^\p{L}\p{N}_.-]+/u), ...text.split(/["'<>/\\\r\n]/)]) {
      if (name.length < LONGEST_URL && /\p{L}/u.test(name)) this.#parts.add(fold(name));
    }
    return this;
  }

  couldNameFolder(name: string): boolean {
    return this.#canSpell(fold(name), MOST_PARTS);
  }

  couldNameFile(fileName: string): boolean {
    const name = fold(fileName);
    if (this.#frames.some(([head, tail]) => name.startsWith(head) && name.endsWith(tail))) return true;
    // The extension must be in one part with its dot: "." and words such as "xml" are in every engine.
    for (let at = name.search(EXTENSION); at >= 0; at--) {
      if (this.#parts.has(name.slice(at)) && this.#canSpell(name.slice(0, at), MOST_PARTS - 1)) return true;
    }
    return false;
  }

  #addHosted(text: string): void {
    if (!text.includes("://")) return;
    for (const [, path] of text.matchAll(HOSTED)) {
      const steps = decodeLeniently(path).split("/");
      const name = EXTENSION.test(fold(path)) ? (steps.pop() as string) : "";
      if ((name && !isPlainDownload(name)) || steps.includes("..")) continue;
      for (const step of [...steps, name]) this.#parts.add(fold(step));
      const folder = steps.map((step) => step && `${step}/`).join("");
      if (folder) this.hostedFolders.add(folder);
    }
  }

  #addFrame(before: string, after: string): void {
    const head = before.slice(before.lastIndexOf("/") + 1);
    if (head && EXTENSION.test(fold(after))) this.#frames.push([fold(head), fold(after)]);
  }

  #canSpell(text: string, parts: number): boolean {
    if (text === "") return true;
    const digits = /^\d*/.exec(text)?.[0].length;
    for (let length = text.length; length > 0 && parts > 0; length--) {
      const isPart = length === digits || this.#parts.has(text.slice(0, length));
      if (isPart && this.#canSpell(text.slice(length), parts - 1)) return true;
    }
    return false;
  }
}
