import { existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { portDemo } from "../../src/porter/project/demo.ts";
import { openProject } from "../../src/porter/project/index.ts";
import { LoadableFiles } from "../../src/porter/project/loadable/index.ts";
import { relativeUrl } from "../../src/porter/project/paths.ts";
import { folderWith, type Tree } from "./folders.ts";

const MAIN = "package { public class Main {} }";

describe("source files", () => {
  test.each([
    ["plain", "package a.b {"],
    ["after comments that mention another", "// package x {\r/* package y { */ package /* z */ a . b\r\n{"],
    ["after a byte order mark", "\uFEFFpackage a.b{"],
  ])("the source path follows from a package name that is %s", (_, head) => {
    const folder = folderWith({ "code/a/b/Main.as": `${head} public class Main {} }`, "code/c/Other.as": "" });
    const project = openProject({ entry: join(folder, "code/a/b/Main.as") });
    expect(project.layout.sourcePaths).toEqual([join(folder, "code")]);
    expect(project.entry.outputPath).toBe("a/b/Main.ts");
    expect(project.findDefinition("c", "Other")?.outputPath).toBe("c/Other.ts");
    expect(project.findDefinition("a.b", "Main")).toBe(project.entry);
  });

  test("files saved away from their package's folders still find each other", () => {
    const folder = folderWith({ "Main.as": "package a.b {}", "Other.as": "package a.b {}" });
    const project = openProject({ entry: join(folder, "Main.as") });
    expect(project.layout.projectFolders).toEqual([folder]);
    expect(project.findDefinition("a.b", "Other")?.outputPath).toBe("a/b/Other.ts");
  });

  test("a class's letter case matters, a folder's and the extension's do not, and the first source path wins", () => {
    const folder = folderWith({
      "Main.as": MAIN,
      "Core/Camera.AS": "own",
      "lib/core/Camera.as": "",
      "lib/core/Light.as": "",
    });
    const project = openProject({ entry: join(folder, "Main.as"), sourcePaths: [join(folder, "lib")] });
    expect(project.listPackage("core")).toEqual(["Camera", "Light"]);
    expect(project.findDefinition("core", "Camera")?.text).toBe("own");
    expect(project.findDefinition("core", "camera")).toBeUndefined();
  });

  test("invalid UTF-8 is reported with its place and the option that reads it", () => {
    const gbk = Buffer.concat([Buffer.from("package {}\r\n// "), Buffer.from([0xd6, 0xd0, 0xce, 0xc4])]);
    const entry = join(folderWith({ "Main.as": gbk }), "Main.as");
    expect(() => openProject({ entry })).toThrow(/Main\.as:2:4: .*not valid UTF-8.*--encoding/);
    expect(openProject({ entry, encoding: "gbk" }).entry.text).toBe("package {}\r\n// 中文");
    expect(() => openProject({ entry, encoding: "klingon" })).toThrow("--encoding klingon is unknown");
  });

  test.each([
    ["UTF-8", Buffer.from("\uFEFF// 中文")],
    ["UTF-16LE", Buffer.from("\uFEFF// 中文", "utf16le")],
    ["UTF-16BE", Buffer.from("\uFEFF// 中文", "utf16le").swap16()],
  ])("the byte order mark of %s decides, with or without an encoding", (_, bytes) => {
    const entry = join(folderWith({ "Main.as": bytes }), "Main.as");
    for (const encoding of [undefined, "gbk"]) expect(openProject({ entry, encoding }).entry.text).toBe("// 中文");
  });

  test("windows-1252 keeps its curly quotes and euro sign", () => {
    const entry = join(folderWith({ "Main.as": new Uint8Array([0x93, 0x80, 0x94]) }), "Main.as");
    expect(openProject({ entry, encoding: "windows-1252" }).entry.text).toBe("“€”");
  });

  test("a file past the size limit is refused", () => {
    const entry = join(folderWith({ "Main.as": "" }), "Main.as");
    truncateSync(entry, 32 * 1024 * 1024 + 1);
    expect(() => openProject({ entry })).toThrow(/Main\.as.*limit of 32 MB/);
  });

  test("a source file that links out of the project is refused", () => {
    const folder = folderWith({ "demo/Main.as": MAIN, "demo/Other.as": { link: "../private.txt" }, "private.txt": "" });
    expect(() => openProject({ entry: join(folder, "demo/Main.as") }).findDefinition("", "Other")).toThrow("--root");
  });
});

test.each([
  ["a hidden file", { "link.as": { link: ".env" } }, "link.as"],
  ["a key", { "link.as": { link: "signing.p12" } }, "link.as"],
  ["a hidden folder", { bin: { link: ".git" } }, "bin/config"],
])("a symbolic link to %s of the project is not embedded, included or served", (_, links, path) => {
  const folder = folderWith({ "Main.as": MAIN, ".env": "", "signing.p12": "", ".git/config": "", ...links });
  const project = openProject({ entry: join(folder, "Main.as") });
  const refused = { problem: expect.stringContaining("hidden or a key") };
  expect([project.resolveEmbed(project.entry, path), project.resolveInclude(project.entry, path)]).toEqual([
    refused,
    refused,
  ]);
  expect([path, "config"].map((url) => new LoadableFiles(project).find(url))).toEqual([undefined, undefined]);
});

describe("embedded files", () => {
  function embedder(tree: Tree, root?: string) {
    const folder = folderWith({ "demo/src/a/Main.as": "package a {}", ...tree });
    const project = openProject({ entry: join(folder, "demo/src/a/Main.as"), root: root && join(folder, root) });
    return (source: string) => {
      const result = project.resolveEmbed(project.entry, source.replace("$FOLDER", folder));
      return "asset" in result ? [relativeUrl(folder, result.asset.path), result.asset.outputPath] : result.problem;
    };
  }

  test.each([
    ["x.png", "demo/src/a/x.png", "a/x.png"],
    ["/x.png", "demo/src/x.png", "x.png"],
    ["art/y.png", "demo/src/art/y.png", "art/y.png"],
    ["../../assets/z.png", "demo/assets/z.png", "assets/z.png"],
    ["/../assets/z.png", "demo/assets/z.png", "assets/z.png"],
    ["../assets/z.png", "demo/assets/z.png", "assets/z.png"],
    ["..\\..\\Assets\\\\Z.PNG", "demo/assets/z.png", "assets/z.png"],
    ["../../模型 #1/100%.obj", "demo/模型 #1/100%.obj", "assets/模型__1/100_.obj"],
    ["F:\\work\\old demo\\assets\\z.png", "demo/assets/z.png", "assets/z.png"],
    ["/Users/someone/demo/src/a/x.png", "demo/src/a/x.png", "a/x.png"],
    ["../package.json", "demo/src/package.json", "package.json.bin"],
  ])("%s is found", (source, path, outputPath) => {
    const files = ["src/a/x.png", "src/x.png", "src/art/y.png", "assets/z.png", "模型 #1/100%.obj", "src/package.json"];
    const resolve = embedder(Object.fromEntries(files.map((file) => [`demo/${file}`, ""])));
    expect(resolve(source)).toEqual([path, outputPath]);
  });

  test("a file in the project folder, or in just one folder of it, is taken as a guess", () => {
    const tree = { "demo/src/Main.as": MAIN, "demo/res/art/x.png": "", "demo/bin/y.png": "", "demo/res/y.png": "" };
    const project = openProject({ entry: join(folderWith(tree), "demo/src/Main.as") });
    const resolve = (source: string) => project.resolveEmbed(project.entry, source);
    for (const source of ["/art/x.png", "art/x.png", "res/art/x.png"]) {
      expect(resolve(source)).toMatchObject({
        asset: { outputPath: "assets/res/art/x.png" },
        guess: expect.stringMatching(/x\.png is used$/),
      });
    }
    expect(resolve("y.png")).toEqual({ problem: expect.stringMatching(/bin.y\.png or .*res.y\.png.*--source-path/) });
  });

  test.each([
    ["git leaves line ends to the system", "* text=auto\r\n*.png binary", 'split("\\r\\n")', "a\nb", "a\r\nb"],
    ["nothing says that git may", "", 'split("\\r\\n")', "a\nb", "remark"],
    ["git is told to keep LF", "* text=auto\n*.txt eol=lf", 'split("\\r\\n")', "a\nb", "remark"],
    ["the class also splits at LF", "* text=auto", 'split("\\r\\n").join("\\n").split("\\n")', "a\nb", undefined],
    ["the file has CRLF", "* text=auto", 'split("\\r\\n")', "a\r\nb\n", undefined],
    ["the file is not text", "* text=auto", 'split("\\r\\n")', "a\n\0", undefined],
  ])("a class splits at CRLF, and %s", (_, attributes, call, text, expected) => {
    const tree = { ".gitattributes": attributes, "src/Main.as": `package { s.${call} }`, "src/map.txt": text };
    const project = openProject({ entry: join(folderWith(tree), "src/Main.as") });
    const result = project.resolveEmbed(project.entry, "map.txt");
    expect("asset" in result && (result.asset.bytes?.toString() ?? (result.remark && "remark"))).toBe(expected);
  });

  test("two files never share a place in the output, and one file has one place", () => {
    const resolve = embedder({ "demo/assets/x.png": "", "demo/src/assets/x.png": "" });
    expect(["/assets/x.png", "/../assets/x.png", "/ASSETS/x.png"].map((source) => resolve(source)[1])).toEqual([
      "assets/x.png",
      "assets/x-2.png",
      "assets/x.png",
    ]);
  });

  test.each(["../../../demo-private/key", "$FOLDER/demo-private/key", "file-link", "folder-link/key"])(
    "%s lies outside the project folder, and is refused unless --root allows it",
    (source) => {
      const tree = {
        "demo-private/key": "",
        "demo/src/a/file-link": { link: "../../../demo-private/key" },
        "demo/src/a/folder-link": { link: "../../../demo-private" },
      };
      expect(embedder(tree)(source)).toMatch(/outside the demo's project folder.*--root/);
      expect(embedder(tree, "demo-private")(source)).toEqual(["demo-private/key", "assets/key"]);
    },
  );

  test.each(["missing.png", "", "..", "loop"])("%j is reported as not found", (source) => {
    expect(embedder({ "demo/src/a/loop": { link: "loop" } })(source)).toContain("was not found");
  });

  test.runIf(process.platform === "linux")("a name that fits two files by letter case is not guessed", () => {
    const resolve = embedder({ "demo/src/a/x.png": "", "demo/src/a/X.png": "" });
    expect(resolve("X.png")[0]).toBe("demo/src/a/X.png");
    expect(resolve("x.PNG")).toMatch(/could be .*X\.png or .*x\.png/);
  });
});

describe("files loaded at run time", () => {
  const TREE = {
    "demo/bin/level.txt": "",
    "demo/src/maps/1.png": "",
    "demo/src/maps/deep/2.png": "",
    "demo/src/maps/.secret": "",
    "demo/src/maps/Tool.as": "",
    "demo/src/maps/out": { link: "../../../private" },
    "demo/src/maps/again": { link: "." },
    "demo/embedded.png": "",
    "demo/notes.txt": "",
    "demo/res/sky.jpg": "",
    "demo/.env": "",
    "private/key.txt": "",
  };

  function published(code: string, publicFolder?: string) {
    const folder = folderWith({ ...TREE, "demo/src/Main.as": `package { ${code} }` });
    const project = openProject({ entry: join(folder, "demo/src/Main.as") });
    return [...new LoadableFiles(project, publicFolder && join(folder, publicFolder)).namedIn([project.entry]).keys()];
  }

  test("a file that a build script would have copied beside the movie is published", () => {
    expect(published(`new URLRequest("sky.jpg")`)).toEqual(["sky.jpg"]);
  });

  test("a file or folder that a string names is published, without hidden files, sources or links that lead out", () => {
    expect(
      published(`[Embed(source="../embedded.png")] // "notes.txt"
        new URLRequest("./Level.txt?v=1"); new URLRequest('maps/' + n); "/"; "\\/"; "\\\\/"; "."; "../"; ".env"; "../../private/key.txt"`),
    ).toEqual(["Level.txt", "maps/1.png", "maps/deep/2.png"]);
  });

  test.each([
    ["a number in the middle", '"tex" + i + ".png"', ["tex1.png", "tex12.png", "texA.png"]],
    ["constants", 'const A = "TEX", B = ".png"; A + i + B', ["tex1.png", "tex12.png"]],
    ["a list of names", 'for each (n in ["grass", "sand"]) n + ".png"', ["grass.png"]],
    ["a pattern", '"tex{0}.png"', ["tex1.png", "tex12.png", "texA.png"]],
    ["a numbered folder", '"world" + i + "/map.xml"', ["world1/map.xml", "world1/rock.jpg"]],
    ["an extension alone", 'n + ".txt"', []],
  ])("a URL made of %s publishes the files that fit, and those that they name", (_, url, expected) => {
    const names = [
      "tex1.png",
      "tex12.png",
      "texA.png",
      "tex1.jpg",
      "grass.png",
      "notes.txt",
      "world1/rock.jpg",
      "world1/x.jpg",
    ];
    const folder = folderWith({
      ...Object.fromEntries(names.map((name) => [`bin/${name}`, ""])),
      "bin/world1/map.xml": '<map texture="rock.jpg"/>',
      "src/Main.as": `package { new URLRequest(url); ${url} }`,
    });
    const project = openProject({ entry: join(folder, "src/Main.as") });
    expect([...new LoadableFiles(project).namedIn([project.entry]).keys()].sort()).toEqual(expected);
  });

  test.each([
    ["a compressed model", "a.awd", Buffer.concat([Buffer.from("AWD\x02x\0"), deflateSync("\0skins/face.jpg\0")])],
    ["JSON with an extension of its own", "a.grp", '\ufeff {"url": "skins/face.jpg"}'],
  ])("%s publishes the textures that it names", (_, name, contents) => {
    const folder = folderWith({
      [`bin/${name}`]: contents,
      "bin/skins/face.jpg": "",
      "bin/skins/unused.jpg": "",
      "src/Main.as": `package { new URLRequest("${name}"); }`,
    });
    const project = openProject({ entry: join(folder, "src/Main.as") });
    expect([...new LoadableFiles(project).namedIn([project.entry]).keys()]).toEqual([name, "skins/face.jpg"]);
  });

  test("a binary model's names may have spaces, and its numbers name nothing", () => {
    const model = Buffer.from("\x80a\0\xffb\x01old face.jpg\0.jpg\0", "latin1");
    const tree = {
      "m.3ds": model,
      "old face.jpg": "",
      "ab.jpg": "",
      "Main.as": 'package { new URLRequest("m.3ds"); }',
    };
    const project = openProject({ entry: join(folderWith(tree), "Main.as") });
    expect([...new LoadableFiles(project).namedIn([project.entry]).keys()]).toEqual(["m.3ds", "old face.jpg"]);
  });

  test("a level that was embedded in a SWF publishes the files that it names", () => {
    const tree = { "Game.swf": "", "hero.png": "", "unused.png": "", "Main.as": "package { new URLRequest(name); }" };
    const folder = folderWith(tree);
    const project = openProject({ entry: join(folder, "Main.as") });
    const bytes = Buffer.from('<level view="hero.png"/>');
    const level = { path: join(folder, "Game.swf"), outputPath: "Game.swf.art/3.bin", bytes };
    expect([...new LoadableFiles(project).namedIn([project.entry], [level]).keys()]).toEqual(["hero.png"]);
  });

  test.each([
    ["a file that the project has too", '"http://old.example/v2/sky.jpg?x=1"', ["sky.jpg"]],
    ["a folder that the host served", '"http://old.example/art/" + "hero" + ".png"', ["server/art/hero.png"]],
    ["a folder in a data file", '"hosts.xml"; "hero.png"', ["hosts.xml", "server/art/hero.png"]],
    ["a script", '"http://old.example/top.php"; "http://old.example/art/" + "save.php"', []],
    ["a folder of data", '"http://old.example/maps/" + "1.json"', ["server/maps/1.json"]],
    ["a folder with scripts", '"http://old.example/art/"; "users.json"', []],
    ["a folder with a namesake of the movie's file", '"http://old.example/maps/"; "config.json"', ["config.json"]],
    [
      "an atlas with a namesake among the movie's files",
      '"http://old.example/maps/"; "isle.png"; "isle.xml"',
      ["isle.xml", "server/maps/isle.png", "server/maps/isle.xml"],
    ],
    ["a picture's data beside scripts", '"http://old.example/art/"; "hero.png"; "hero.xml"', ["server/art/hero.png"]],
    ["a way out", '"http://old.example/%2e%2e/server/art/" + "hero.png"', []],
  ])("an absolute URL for %s publishes only what a host sent", (_, code, expected) => {
    const names = ["bin/sky.jpg", "bin/top.php", "server/art/hero.png", "server/art/other.png", "server/art/save.php"];
    const data = ["bin/config.json", "server/maps/config.json", "server/maps/1.json", "server/art/users.json"];
    const atlases = ["server/art/hero.xml", "bin/isle.xml", "server/maps/isle.png", "server/maps/isle.xml"];
    const folder = folderWith({
      ...Object.fromEntries([...names, ...data, ...atlases].map((name) => [name, ""])),
      "bin/hosts.xml": '<host url="http://old.example/art/"/>',
      "src/Main.as": `package { new URLRequest(url); ${code} }`,
    });
    const project = openProject({ entry: join(folder, "src/Main.as") });
    expect([...new LoadableFiles(project).namedIn([project.entry]).keys()]).toEqual(expected);
  });

  test("a folder that AIR's File names is published", () => {
    expect(published('File.applicationDirectory.resolvePath("maps"); "res"')).toEqual([
      "maps/1.png",
      "maps/deep/2.png",
    ]);
    const byConstant =
      'const MAPS:String = "maps", B:String = "res"; File.applicationDirectory.resolvePath(Names.MAPS)';
    expect(published(byConstant)).toEqual(["maps/1.png", "maps/deep/2.png"]);
    expect(published('File.applicationDirectory; "maps/deep"')).toEqual(["maps/deep/2.png"]);
  });

  test("nothing is published for a demo that loads nothing, but for --public", () => {
    expect(published('"notes.txt"')).toEqual([]);
    expect(published("", "private")).toEqual(["key.txt"]);
  });
});

test.each([
  ["demo/src/Main", /no such file\. Did you mean \S+Main\.as\?$/],
  ["demo/src/Other.as", /no such file$/],
  ["demo/src/Gone.as", /no such file$/],
  ["demo/bin/Main.html", /name a root class's \.as file, a \.swf/],
  ["demo/bin/Main.fla", /does not read Flash IDE documents\. Publish it/],
])("%s in place of the root class's file is explained", (entry, message) => {
  const folder = folderWith({
    "demo/src/Main.as": "",
    "demo/src/Mesh.as": "",
    "demo/src/Gone.as": { link: "nowhere" },
    "demo/bin/Main.html": "",
    "demo/bin/Main.fla": "",
  });
  expect(() => openProject({ entry: join(folder, entry) })).toThrow(message);
});

test("main.as for Main.as opens it where the disk ignores letter case, and elsewhere suggests it", () => {
  const entry = join(folderWith({ "Main.as": MAIN }), "main.as");
  if (existsSync(entry)) expect(openProject({ entry }).entry.outputPath).toBe("Main.ts");
  else expect(() => openProject({ entry })).toThrow(/Did you mean \S+Main\.as\?$/);
});

test("a problem is worded once for each file, with its other lines listed", () => {
  const folder = folderWith({
    "Main.as": "package { public class Main {\nvar a:Gone;\nvar b:Gone, c:Gone;\nvar d:Other;\nvar e:Gone; } }",
    "Other.as": "package { public class Other { var a:Gone; } }",
  });
  expect(() => portDemo(openProject({ entry: join(folder, "Main.as") }))).toThrow(
    /^.*Main\.as:2:7: .*Gone.*\n.*\n.*\n {2}Also on lines 3, 5\.\n\n.*Other\.as:1:\d+: .*Gone.*\n.*\n.*\n\n5 errors\.$/,
  );
});
