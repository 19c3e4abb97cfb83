// Trimming is right only while it knows every way from a name to a member. These fail when the run time gains one.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLASS_LOOK_UPS, LOOK_UPS } from "../../src/cli/trim/look-ups.ts";

const ADVICE = 'Read "Trimming a site" in docs/architecture.md, and list this in look-ups.ts or here';
const codeOf = (path) => readFileSync(`src/${path}`, "utf8").replace(/\/\*.*?\*\/|(?<=^|\s)\/\/[^\n]*/gs, "");
const words = (text) => text.trim().split(/\s+/);

/** `object[name]`, `Reflect.get`, and `Object.assign` onto an instance from anything but a literal. */
const BY_NAME =
  /[a-z)]\[(name|key|property|field|method|member|[a-z]+Name|[a-z]+\.(name|property))\]|Reflect\.[gs]et\(|Object\.assign\((this|new [^;]*\)), [^{]/;

/** Each is listed in look-ups.ts, or takes its names from its own source, or uses them only on plain data. */
const REVIEWED = words(`
  as3/Interceptor as3/accessors as3/bind as3/dates as3/definitions as3/describe as3/enumeration as3/json as3/lacking
  as3/operators as3/patterns as3/properties as3/prototypes as3/sort-on as3/statics as3/super e4x/XML e4x/XMLQueries
  flash/adobe/macro/Aliases flash/adobe/macro/Expansion flash/data/SQLStatement flash/display/DisplayObject
  flash/display/ShaderData flash/display/SimpleButton flash/display/Sprite flash/display/art/Layers
  flash/display/art/Library flash/display/art/figures flash/display/art/looks flash/display/paint/painter
  flash/display/shader/Evaluation flash/events/Event flash/filters/BitmapFilter flash/geom/Transform
  flash/media/SoundTransform flash/media/sound/Levels flash/system/System flash/text/StyleSheet
  flash/text/engine/ElementFormat flash/text/engine/FontDescription flash/text/engine/TextJustifier
  flash/text/rich/TextFrame flash/text/rich/html flash/text/rich/style flash/xml/XMLNode player/embed-art
  player/fetch-decoders player/options
`);

test("the files that use a property by a name in a variable are known", () => {
  const files = ["as3", "e4x", "flash", "player"]
    .flatMap((folder) => readdirSync(`src/${folder}`, { recursive: true }).map((path) => `${folder}/${path}`))
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && BY_NAME.test(codeOf(path)));
  expect(files).toContain("as3/properties.ts");
  const unknown = files.filter((path) => !REVIEWED.includes(path.replace(".ts", "")));
  expect(unknown, ADVICE).toEqual([]);
});

/** These take no name of a member or of a class. */
const NAMELESS = words(`
  declarationOf nameClass qualifiedName className isClass lineageOf classOf getQualifiedClassName
  getQualifiedSuperclassName baseOf globalObject declared keysOf valuesOf create callValue Class isType asType cast
  cannotConvert coerce converterTo interfacesOf declareInterface interfaceType
`);

// Whatever is unknown in the modules that do the finding keeps every member. These others are trusted.
test.each(words("declarations definitions scopes enumeration calls casts interfaces"))(
  "what as3/%s exports is known",
  (module) => {
    const exported = Array.from(
      codeOf(`as3/${module}.ts`).matchAll(/^export (?:function\*?|const|class) (\w+)/gm),
      ([, name]) => name,
    );
    expect(exported.length).toBeGreaterThan(0);
    const unknown = exported.filter(
      (name) => !LOOK_UPS.has(name) && !CLASS_LOOK_UPS.has(name) && !NAMELESS.includes(name),
    );
    expect(unknown, ADVICE).toEqual([]);
  },
);
