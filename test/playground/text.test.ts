import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { build, findUnset } from "../../site/playground/build.ts";
import { constantsAt } from "../../site/playground/constants.ts";
import { extractAgal, splitPair } from "../../site/playground/pasted.ts";
import { readLink, readWork, writeLink } from "../../site/playground/work.ts";

describe("a pasted shader", () => {
  const AGAL = "m44 op, va0, vc0\nmov v0, va1";

  test.each([
    ["in quotes with \\n and +", '"m44 op, va0, vc0\\n" +\n"mov v0, va1"'],
    ["in one string", '"m44 op, va0, vc0 \\n mov v0, va1 \\n";'],
    ["added up", 'var code:String = "";\ncode += "m44 op, va0, vc0\\n";\ncode += "mov v0, va1\\n";'],
    ["in a call", 'a.assemble(Context3DProgramType.VERTEX,\n\t"m44 op, va0, vc0\\n"\n\t+ "mov v0, va1"\n);'],
    ["in a call with a named stage", 'assemble("vertex", "m44 op, va0, vc0\\nmov v0, va1", 1)'],
    ["as a joined array", "['m44 op, va0, vc0',\n'mov v0, va1'].join('\\n')"],
    ["as a template", "assemble(`vertex`, `m44 op, va0, vc0\n  mov v0, va1`)"],
    ["with a BOM, CRLF and hard spaces", '\uFEFF"m44\u00a0op, va0, vc0\\r\\n" +\r\n\u00a0"mov v0, va1"\r\n'],
    ["in a Markdown fence", '```as3\n"m44 op, va0, vc0\\n" +\n"mov v0, va1"\n```'],
    ["with curly quotes", "“m44 op, va0, vc0\\n” +\n“mov v0, va1″"],
    ["whose backslashes a blog dropped", '"m44 op, va0, vc0n" +\n"mov v0, va1/n"'],
    ["without its outer quotes", 'm44 op, va0, vc0\\n" +\n"mov v0, va1'],
    ["with a line in two strings", '"m44 op, " + "va0, vc0" + "\\n" + /* "kil ft0" */ "mov v0, va1"'],
    ["after a plain line", 'm44 op, va0, vc0\n"mov v0, va1\\n" +'],
    ["with no quotes but with \\n", "m44 op, va0, vc0\\nmov v0, va1\\n"],
  ])("%s is taken as AGAL", (_, pasted) => expect(extractAgal(pasted)).toBe(AGAL));

  test("keeps its comments, and the name of a variable in it", () => {
    const pasted = '// the post\'s\n"tex ft0, v0, fs0 &lt;2d," + filter + "&gt;\\n" + // sample\n"mov oc, ft0"';
    expect(extractAgal(pasted)).toBe("// the post's\ntex ft0, v0, fs0 <2d,{filter}> // sample\nmov oc, ft0");
  });

  test("that is plain is left alone, whatever its comments quote", () => {
    expect(extractAgal('mov oc, fc0 // not "mov oc, ft0\\n", as it\'s said')).toBeUndefined();
  });

  test("that has both stages is split, in either order", () => {
    const fragment = "// cut out\nkil v0.x\nmov oc, v0";
    expect(splitPair(`${fragment}\n${AGAL}`)).toEqual({ vertex: AGAL, fragment });
    expect(splitPair("mov vt0, v0\nmov oc, ft0")).toBeUndefined();
  });
});

describe("a problem", () => {
  const VERTEX = "m44 op, va0, vc0\nmov v0, va1";

  test.each([
    ["vertex", "mov v0, va1\nm44 op, vc0, va0", "va0", "put the vector first"],
    ["fragment", "\nmov oc, fto", "fto", "did you mean ft0?"],
    ["fragment", "\nddx oc, v0", "ddx", "choose 2 in the “AGAL version” picker"],
    ["fragment", "\nmov oc, fc100", "fc100", "choose 3 in the “AGAL version” picker"],
    ["fragment", "\ntex oc, v0, fs0 <2d,dxt1>", "dxt1", "remove this flag"],
    ["fragment", "\n// AGAL 2\nmov oc, v0", "2", "both shaders need one version"],
  ])("of the %s shader %j is marked at %s", (stage, text, marked, advice) => {
    const [problem, ...others] = build({ vertex: VERTEX, fragment: "mov oc, v0", [stage]: text }, 1).errors;
    expect([problem.stage, problem.line, others]).toEqual([stage, 2, []]);
    expect(text.slice(problem.span.start, problem.span.end)).toBe(marked);
    expect(problem.message).toContain(advice);
  });

  test("with the model's attributes is marked even while the other shader has errors", () => {
    const { errors } = build({ vertex: "m44 op, vc0, va0", fragment: "mov oc, v0" }, 1);
    expect(errors.map(({ stage, line }) => `${stage} ${line}`)).toEqual(["vertex 1", "fragment 1"]);
  });

  test("is made of each row of a matrix that is not set, once, and of none that is read through an index", () => {
    const vertex = "m44 vt0, vc9, vc2\nm44 op, vt0, vc[vc3.x+20] // vc30\nmov v0, vc5";
    const problems = findUnset({ vertex, fragment: "" }, { vc0: "identity", vc9: [0, 0, 0, 1] });
    expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(/^vc4, vc5 are read but not set/)]);
  });
});

test("a constant replaces a row of a matrix before it, and a matrix stops at the last register", () => {
  const constants = { fc1: "#ff003300", fc0: "identity", fc199: "identity", vc0: "time" };
  const { vertex, fragment } = constantsAt(constants, { seconds: 0, model: "Cow" });
  expect([...fragment.subarray(0, 12)]).toEqual([1, 0, 0, 0, 1, 0, Math.fround(0.2), 0, 0, 0, 1, 0]);
  expect([...fragment.subarray(-4), ...vertex.subarray(0, 4)]).toEqual([1, 0, 0, 0, 0, 0, 1, 0]);
});

describe("stored work", () => {
  const WORK = {
    name: "Шейдер 🐄",
    agal: 2,
    vertex: "m44 op, va0, vc0",
    fragment: "mov oc, fc0",
    model: "Cow",
    constants: { vc0: "modelViewProjection", fc0: "#ff8000ff", fc1: [1, 0.5, -2, 1e-7] },
    textures: { fs0: "Stone", fs1: "data:image/png;base64,AAAA" },
  };
  const linkTo = (stored) => `#v1.${deflateSync(JSON.stringify(stored)).toString("base64url")}`;
  const changed = (changes) => linkTo({ version: 1, ...WORK, ...changes });

  test("of version 1 opens whole, from storage and from a link made as the manual says", () => {
    expect(readWork(JSON.stringify({ version: 1, ...WORK }))).toEqual(WORK);
    expect(readLink(`${changed({})}).`)).toEqual(WORK);
    expect(readLink(writeLink(WORK))).toEqual(WORK);
  });

  test("in the manual's example opens, and its shaders have no errors", () => {
    const work = readWork(/```json\r?\n([^`]*)/.exec(readFileSync("docs/testing-agal.md", "utf8"))[1]);
    expect([work.name, build(work, work.agal).errors]).toEqual(["Tinted cow", []]);
  });

  test.each([
    ["is cut short", changed({}).slice(0, -20), "damaged"],
    ["is no link", "#top", "damaged"],
    ["holds null", linkTo(null), "damaged"],
    ["has a later encoding", "#v2.AAAA", "newer"],
    ["has later contents", changed({ version: 2 }), "newer"],
    ["is too long", `#v1.${"A".repeat(300_000)}`, "256 KiB"],
    ["unpacks to too much", changed({ padding: " ".repeat(7 << 20) }), "6 MiB"],
    ["has too long a shader", changed({ vertex: " ".repeat(200_001) }), '"vertex"'],
    ["names an inherited model", changed({ model: "constructor" }), '"model"'],
    ["names a register out of range", changed({ constants: { fc200: [0, 0, 0, 0] } }), '"constants"'],
    ["has an address for a texture", changed({ textures: { fs0: "/stone.png" } }), '"textures"'],
  ])("in a link that %s is refused with the cause", (_, hash, cause) => expect(() => readLink(hash)).toThrow(cause));
});
