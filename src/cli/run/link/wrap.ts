import { posix } from "node:path";
import MagicString from "magic-string";
import { parseSync } from "rolldown/utils";
import { hash } from "../../../porter/project/output-record.ts";
import { toJavaScript } from "../../../vite/javascript.ts";

/** A module as a member of an object literal, for `LINKER`. Its code starts on the second line, and has not moved. */
export interface Wrapped {
  readonly text: string;
  readonly hash: string;
  /** The names that it imports from each part of Molehill. */
  readonly needs: ReadonlyMap<string, readonly string[]>;
}

/** As long as `import.meta`, for which it also stands. */
const SELF = "$molehill$$";

/**
 * Runs wrapped modules as a browser would run the real ones: each once, after those that it imports unless they lead
 * back to it. An export is never assigned twice, so handing it on as soon as it is defined is as good as a live binding.
 */
export const LINKER = `function link(modules, molehill, base) {
  const exported = new Map();
  const waiting = new Map();
  const exportsOf = (path) => exported.get(path) ?? exported.set(path, { __proto__: null }).get(path);
  const selfFor = (path) => ({
    molehill,
    url: new URL(path, base).href,
    load: async (other) => load(other),
    give(name, value) {
      exportsOf(path)[name] = value;
      for (const receive of waiting.get(path + " " + name) ?? []) receive(value);
    },
    take(other, name, receive) {
      if (name in exportsOf(other)) return exportsOf(other)[name];
      const key = other + " " + name;
      (waiting.get(key) ?? waiting.set(key, []).get(key)).push(receive);
    },
  });
  const begun = new Set();
  function load(first) {
    const steps = [];
    const begin = (path) => begun.has(path) || (begun.add(path), steps.push([path, modules[path][0].values()]));
    for (begin(first); steps.length > 0; ) {
      const [path, imports] = steps.at(-1);
      const next = imports.next();
      if (next.done) steps.pop(), (0, modules[path][1])(selfFor(path));
      else begin(next.value);
    }
    return exportsOf(first);
  }
  return load;
}`;

const quote = (text: string): string => JSON.stringify(text);

/** Knows only the forms of import and export that the porter writes, which all go by name. */
export async function wrap(outputPath: string, typescript: string): Promise<Wrapped> {
  const { code } = await toJavaScript(typescript, outputPath);
  const { staticImports, staticExports, dynamicImports, importMetas } = parseSync("module.js", code).module;
  const locate = (specifier: string): string => posix.join(posix.dirname(outputPath), specifier);
  const edits = new MagicString(code);
  const blank = (start: number, end: number): unknown =>
    edits.update(start, end, code.slice(start, end).replace(/./g, " "));
  const imports = new Set<string>();
  const needs = new Map<string, string[]>();
  const head: string[] = [];

  const bind = (specifier: string, names: [imported: string, local: string][]): void => {
    if (specifier.startsWith(".")) {
      const from = locate(specifier);
      imports.add(from);
      for (const [name, local] of names)
        head.push(`let ${local} = ${SELF}.take(${quote(from)}, ${quote(name)}, (${SELF}) => ${local} = ${SELF});`);
    } else {
      needs.set(specifier, [...(needs.get(specifier) ?? []), ...names.map(([name]) => name)]);
      head.push(
        `const { ${names.map((pair) => pair.join(": ")).join(", ")} } = ${SELF}.molehill[${quote(specifier)}];`,
      );
    }
  };
  for (const { start, end, moduleRequest, entries } of staticImports) {
    blank(start, end);
    bind(
      moduleRequest.value,
      entries.map(({ importName, localName }) => [importName.name as string, localName.value]),
    );
  }
  for (const { start, end, entries } of staticExports) {
    blank(start, code.startsWith("export {", start) ? end : start + "export".length);
    for (const { moduleRequest, importName, localName, exportName } of entries) {
      const local = localName.name ?? `${SELF}${head.length}`;
      if (moduleRequest) bind(moduleRequest.value, [[importName.name as string, local]]);
      edits.appendRight(end, ` ${SELF}.give(${quote(exportName.name as string)}, ${local});`);
    }
  }
  for (const { start, end } of importMetas) edits.update(start, end, SELF);
  for (const { start, end, moduleRequest } of dynamicImports) {
    const specifier = JSON.parse(code.slice(moduleRequest.start, moduleRequest.end));
    edits.update(start, end, `${SELF}.load(${quote(locate(specifier))})`);
  }
  // The brackets tell V8 that the function is about to run, so that it is not parsed twice.
  const text = `${quote(outputPath)}: [${JSON.stringify([...imports])}, (function (${SELF}) { ${head.join(" ")}\n${edits}\n})],\n`;
  return { text, hash: hash(text), needs };
}
