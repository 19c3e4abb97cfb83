import { basename, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { portDemo } from "../../src/porter/project/demo.ts";
import { openProject } from "../../src/porter/project/index.ts";
import { LoadableFiles } from "../../src/porter/project/loadable/index.ts";
import { relativeUrl } from "../../src/porter/project/paths.ts";
import { parseArguments } from "../../src/porter/project/settings/options.ts";
import { assemble, tag } from "../decompiler/assemble.ts";
import { folderWith, type Tree } from "./folders.ts";

const SYMBOL_CLASS = 76;
const MOVIE = assemble({}, { tags: [tag(SYMBOL_CLASS, [1, 0, 0, 0, ...Buffer.from("Code\0")])] });

const sprite = (name: string, tags = "", body = "", packageName = "") =>
  `package ${packageName} { import flash.display.Sprite; ${tags} public class ${name} extends Sprite { ${body} } }`;

const SOURCES = {
  "game/src/a/Game.as": sprite("Game", "", "", "a"),
  "game/src/Other.as": sprite("Other"),
  "game/shared code/Tool.as": "",
  "game/vendor/kit/readme.txt": "",
};

function open(tree: Tree, what: string, options = (_: string) => ({})) {
  const folder = folderWith(tree);
  const project = openProject({ entry: join(folder, what), withPreloader: true, ...options(folder) });
  const short = (path: string) => relativeUrl(folder, path);
  return {
    entry: short(project.entry.path),
    sourcePaths: project.layout.sourcePaths.map(short),
    libraryPaths: project.layout.libraryPaths.map(short),
    defines: Object.fromEntries(project.defines),
    movie: project.movie,
    linked: project.linked,
    warnings: project.warnings,
    project,
  };
}

const flashDevelop = (inside = "", root = String.raw`src\a\Game.as`) => `<?xml version="1.0" encoding="utf-8"?>
  <project version="2">
    <output><movie fps="30" /><movie width="640" /><movie height="480" /><movie background="#102030" /></output>
    <classpaths><class path="src" /><class path="Shared Code" /></classpaths>
    <compileTargets><compile path="${root}" /></compileTargets>
    ${inside}
  </project>`;

const PROJECT_FILES = {
  "Game.as3proj": flashDevelop(String.raw`<libraryPaths><element path="vendor\kit" /></libraryPaths>
    <build><option compilerConstants="GAME::fast,true&#xD;&#xA;GAME::name,&quot;'a, b'&quot;" /></build>`),
  ".actionScriptProperties": `<actionScriptProperties mainApplicationPath="a/Game.as">
    <compiler sourceFolderPath="src" additionalCompilerArguments="-locale en_US -default-size 640 480&#10;-default-frame-rate=30 -default-background-color=0x102030 -define+=GAME::fast,true -define GAME::name &quot;'a, b'&quot;">
      <compilerSourcePath><compilerSourcePathEntry kind="1" path="shared code"/></compilerSourcePath>
      <libraryPath>
        <libraryPathEntry kind="4" path=""><excludedEntries><libraryPathEntry path="/gone.swc"/></excludedEntries></libraryPathEntry>
        <libraryPathEntry kind="3" path="\${PROJECT_FRAMEWORKS}/libs/core.swc"/>
        <libraryPathEntry kind="1" path="vendor/kit"/>
      </libraryPath>
    </compiler></actionScriptProperties>`,
  "game.iml": `<module type="Flex">
    <component name="FlexBuildConfigurationManager" active="web">
      <configurations>
        <configuration name="other" main-class="Other" />
        <configuration name="web" main-class="a.Game"><compiler-options>
          <map><entry key="compiler.define" value="GAME::fast&#9;true&#10;GAME::name&#9;'a, b'" /></map>
          <option name="additionalOptions" value="-default-size=640,480 -default-frame-rate 30 -default-background-color #102030" />
        </compiler-options></configuration>
      </configurations>
    </component>
    <component name="NewModuleRootManager">
      <content url="file://$MODULE_DIR$">
        <sourceFolder url="file://$MODULE_DIR$/src" isTestSource="false" />
        <sourceFolder url="file://$MODULE_DIR$/shared code" isTestSource="false" />
        <sourceFolder url="file://$MODULE_DIR$/vendor" isTestSource="true" />
      </content>
      <orderEntry type="module-library"><library><CLASSES><root url="file://$MODULE_DIR$/vendor/kit" /></CLASSES></library></orderEntry>
    </component></module>`,
  "build.xml": `<project><property name="top" value="\${basedir}/src" /><property name="top" value="later" />
    <target name="compile"><mxmlc file="\${top}/a/Game.as" default-frame-rate="30" default-background-color="0x102030">
      <load-config filename="\${FLEX_HOME}/frameworks/flex-config.xml" /><default-size height="480" width="640" />
      <source-path path-element="shared code" /><compiler.library-path dir="vendor/kit" append="true" />
      <define name="GAME::fast" value="true" /><define name="GAME::name" value="'a, b'" />
    </mxmlc></target></project>`,
  "asconfig.json": `{ // A comment, and a last comma.
    "mainClass": "a.Game",
    "compilerOptions": {
      "source-path": ["src", "shared code"], "library-path": ["vendor/kit"],
      "default-size": { "width": 640, "height": 480 }, "default-frame-rate": 30, "default-background-color": "#102030",
      "define": [{ "name": "GAME::fast", "value": true }, { "name": "GAME::name", "value": "'a, b'" }],
    }}`,
};

const EXPECTED = {
  entry: "game/src/a/Game.as",
  sourcePaths: ["game/src", "game/shared code"],
  libraryPaths: ["game/vendor/kit"],
  defines: { "GAME::fast": "true", "GAME::name": "'a, b'" },
  movie: { width: 640, height: 480, frameRate: 30, backgroundColor: 0x102030 },
  warnings: [],
};

describe.each(Object.entries(PROJECT_FILES))("%s", (name, text) => {
  test.each([`game/${name}`, "game", ".", "game/src/a/Game.as"])("is read when %s is named", (what) => {
    expect(open({ ...SOURCES, [`game/${name}`]: text }, what)).toMatchObject(EXPECTED);
  });

  test.each(["utf8", "utf16le"])("is read as %s with a byte order mark and CRLF", (encoding) => {
    const saved = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, encoding);
    expect(open({ ...SOURCES, [`game/${name}`]: saved }, "game")).toMatchObject(EXPECTED);
  });

  test("when cut off, is refused if named and otherwise warned of", () => {
    const tree = { ...SOURCES, [`game/${name}`]: text.slice(0, 150) };
    expect(() => open(tree, `game/${name}`)).toThrow(new RegExp(`${name}: this project file cannot be read.*\\d`));
    expect(open(tree, "game/src/Other.as").warnings).toEqual([expect.stringContaining(`${name}: warning`)]);
  });
});

test("a file for -load-config is read, once, with paths that start from it", () => {
  const config = `<flex-config><load-config>flex.xml</load-config><default-frame-rate>12</default-frame-rate><compiler>
    <define append="true"><name>GAME::fast</name><value>false</value></define>
    <source-path><path-element>../vendor</path-element></source-path></compiler></flex-config>`;
  const project = flashDevelop(String.raw`<build><option loadConfig="build\flex.xml" /></build>`);
  expect(open({ ...SOURCES, "game/Game.as3proj": project, "game/build/flex.xml": config }, "game")).toMatchObject({
    defines: { "GAME::fast": "false", "CONFIG::debug": "false", "CONFIG::release": "true" },
    sourcePaths: ["game/src", "game/shared code", "game/vendor"],
    movie: { frameRate: 12 },
  });
});

test.each([
  ["the active one", "game", "game/vendor"],
  ["that of the root class", "game/src/Other.as", "game/shared code"],
])("of IntelliJ's configurations, %s chooses the libraries", (_, what, libraries) => {
  const configuration = (name: string) =>
    `<configuration name="${name}" main-class="${name}"><dependencies><entries><entry library-id="${name}" /></entries></dependencies></configuration>`;
  const library = (id: string, folder: string) =>
    `<orderEntry><library><properties id="${id}" /><CLASSES><root url="file://$MODULE_DIR$/${folder}" /></CLASSES></library></orderEntry>`;
  const module = `<module type="Flex"><component active="a.Game">
    <configurations>${configuration("Other")}${configuration("a.Game")}</configurations>
    <content><sourceFolder url="file://$MODULE_DIR$/src" /></content>
    ${library("a.Game", "vendor")}${library("Other", "shared code")}</component></module>`;
  expect(open({ ...SOURCES, "game/game.iml": module }, what).libraryPaths).toEqual([libraries]);
});

test("IntelliJ's shared libraries and other modules count", () => {
  const module = (main: string, entries: string) => `<module type="Flex"><component>
    <configurations><configuration ${main} /></configurations>
    <content><sourceFolder url="file://$MODULE_DIR$/src" /></content>${entries}</component></module>`;
  const tree = {
    ...SOURCES,
    "game/game.iml": module('main-class="Other"', '<orderEntry type="module" module-name="engine" />'),
    "engine/engine.iml": module("", '<orderEntry type="library" name="my kit" level="project" />'),
    "engine/src/Engine.as": "",
    ".idea/modules.xml":
      '<project><component><modules><module filepath="$PROJECT_DIR$/engine/engine.iml" /></modules></component></project>',
    ".idea/libraries/my_kit.xml":
      '<component><library><CLASSES><root url="file://$PROJECT_DIR$/game/vendor" /></CLASSES></library></component>',
  };
  expect(open(tree, ".")).toMatchObject({ sourcePaths: ["game/src", "engine/src"], libraryPaths: ["game/vendor"] });
});

test.each([
  ["-a 1 2 -b", [["a", "1", "2"], ["b"]]],
  [
    "-define=A::n,-1 -define A::m -2",
    [
      ["define", "A::n", "-1"],
      ["define", "A::m", "-2"],
    ],
  ],
  [
    String.raw`-define+=A::s,"\"x y\"" "-sp=my code"`,
    [
      ["define", "A::s", '"x y"'],
      ["sp", "my code"],
    ],
  ],
])("compiler arguments: %s", (text, options) => expect(parseArguments(text)).toEqual(options));

test("options win over the project file, and so does [SWF]", () => {
  const tree = {
    ...SOURCES,
    "game/Game.as3proj": PROJECT_FILES["Game.as3proj"],
    "game/src/a/Game.as": sprite("Game", '/* [SWF(frameRate=1)] */ [SWF(width="100%", height=200)]', "", "a"),
  };
  const { defines, movie } = open(tree, "game", () => ({ defines: { "GAME::fast": "false" } }));
  expect([defines["GAME::fast"], movie]).toEqual(["false", { frameRate: 30, backgroundColor: 0x102030 }]);
});

test("the project file of some other folder of sources is not used", () => {
  const tree = { ...SOURCES, "game/Game.as3proj": flashDevelop(), "game/sketch/Sketch.as": sprite("Sketch") };
  expect(open(tree, "game/sketch/Sketch.as").project.layout.projectFolders).toHaveLength(1);
  expect(open(tree, "game/src/Other.as").movie.width).toBe(640);
});

describe("a path that leaves the project", () => {
  const leaving = (path: string) => ({
    ...SOURCES,
    "game/Game.as3proj": flashDevelop(`<classpaths><class path="${path}" /></classpaths>`),
    ...(path === "link" && { "game/link": { link: "../engine" } }),
    "engine/Engine.as": "",
  });

  test.each([String.raw`..\engine`, "link", "src/../../engine", String.raw`Z:\engine`, "/engine", "$(HOME)/engine"])(
    "%s is reported, not followed",
    (path) => {
      const { project, warnings } = open(leaving(path), "game");
      expect(project.findDefinition("", "Engine")).toBeUndefined();
      expect(warnings).toEqual([expect.stringMatching(/Game\.as3proj: warning: .*--source-path.*--root/)]);
      expect([warnings[0], project.describeSearch()]).toEqual([
        expect.stringContaining(path),
        expect.stringContaining(path),
      ]);
    },
  );

  test("is followed into a folder that the command line names", () => {
    const { project, warnings } = open(leaving("../engine"), "game", (folder) => ({ root: folder }));
    expect([project.findDefinition("", "Engine")?.outputPath, warnings]).toEqual(["Engine.ts", []]);
  });

  test("cannot be the root class", () => {
    const tree = { "game/Game.as3proj": flashDevelop("", "../Main.as"), "Main.as": sprite("Main") };
    expect(() => open(tree, "game")).toThrow(/not followed.*\.\.\/Main\.as.*no root class/s);
  });
});

describe("a folder with no project file", () => {
  test.each([
    ["has [SWF]", { "src/A.as": sprite("A"), "src/x/B.as": sprite("B", "[SWF(width=1)]") }, "src/x/B.as"],
    ["is called Main", { "src/A.as": sprite("A", "", "Main.go();"), "src/Main.as": sprite("Main") }, "src/Main.as"],
    ["no other names", { "A.as": sprite("A", "", "// B"), "B.as": sprite("B", "", "var a:A;") }, "B.as"],
    [
      "is a Sprite by way of its engine",
      {
        "kit/View.as": sprite("View", "", "", "kit"),
        "kit/World.as": "package kit { class World extends View {} }",
        "kit/Unused.as": "package kit { class Unused extends View {} }",
        "Game.as": "package { class Game extends kit.World {} }",
      },
      "Game.as",
    ],
    [
      "is a preloader, though a library has a demo",
      {
        "src/Start.as": `package { [SWF(width=1)] class Start extends MovieClip { var c = getDefinitionByName("Game"); } }`,
        "src/Game.as": sprite("Game"),
        "src/kit/Demo.as": sprite("Demo", "[SWF(width=1)]", "", "kit"),
      },
      "src/Start.as",
    ],
    [
      "is Flash's Sprite, not an engine's",
      {
        "A.as": sprite("A"),
        "Main.as": "package { import flash.display.*; import kit.Sprite; class Main extends Sprite {} }",
      },
      "A.as",
    ],
  ])("opens with the class that %s", (_, tree, entry) => expect(open(tree, ".").entry).toBe(entry));

  test("lists what the Flash IDE published first", () => {
    const tree = { "A.as": sprite("A"), "B.as": sprite("B"), "game.fla": "", "game.swf": "", "other.swf": "" };
    expect(() => open(tree, ".")).toThrow(/them:\n.*game\.swf\n.*A\.as\n.*B\.as$/);
  });

  test("opens what the Flash IDE published from these sources", () => {
    const tree = { "A.as": sprite("A"), "B.as": sprite("B"), "Code.as": "", "game.fla": "" };
    expect(open({ ...tree, "game.swf": MOVIE }, ".").entry).toBe("game.swf/Code.as");
  });

  test("lists several roots, and says when there is none", () => {
    const tree = { "A.as": sprite("A", "[SWF()]"), "B.as": sprite("B", "[SWF()]"), "C.as": sprite("C") };
    expect(() => open(tree, ".")).toThrow(/several root classes.*\n.*A\.as\n.*B\.as\n.*C\.as$/);
    expect(() => open({ "A.as": "package { class A {} }" }, ".")).toThrow("no root class was found");
  });

  test.each([
    ["MXML", "src/App.mxml", /no root class.*\n.*App\.mxml: this is MXML/],
    ["a Flash IDE document", "game.fla", /no root class.*\n.*game\.fla: .*Publish it, and name the \.swf/],
  ])("with no root class says why %s is no start", (_, file, message) => {
    expect(() => open({ [file]: "" }, ".")).toThrow(message);
  });
});

test("a Flex application is refused, with the classes that may run instead", () => {
  const tree = { ...SOURCES, "game/Game.as3proj": flashDevelop("", "src/App.mxml"), "game/src/App.mxml": "" };
  expect(() => open(tree, "game")).toThrow(/App\.mxml: this is MXML.*Other\.as/s);
});

describe("a preloader", () => {
  test("that [Frame] names plays first, with the root class's [SWF], and can ask for that class", () => {
    const tree = {
      "src/a/Game.as": sprite(
        "Game",
        '[SWF(width="320", backgroundColor="#ff0000")] [Frame(factoryClass="a.Wait")]',
        "",
        "a",
      ),
      "src/a/Wait.as": sprite("Wait", "[SWF(width=1)]", "", "a"),
    };
    const movie = { width: 320, backgroundColor: 0xff0000 };
    expect(open(tree, ".")).toMatchObject({ entry: "src/a/Wait.as", linked: ["a.Game"], movie });
    expect(open(tree, ".", () => ({ withPreloader: false })).entry).toBe("src/a/Game.as");
  });

  test("can ask for the classes of -frame and -includes", () => {
    const project = flashDevelop(
      '<build><option additional="-frame start a.Game -includes a:Skin" /></build>',
      "src/Other.as",
    );
    expect(open({ ...SOURCES, "game/Game.as3proj": project }, "game").linked).toEqual(["a.Game", "a.Skin"]);
  });
});

test("a size that is no number is left out with a warning", () => {
  const config = '{ "compilerOptions": { "source-path": ["."], "default-size": { "width": "n/a", "height": 480 } } }';
  expect(open({ "Main.as": sprite("Main"), "asconfig.json": config }, ".")).toMatchObject({
    movie: { height: 480 },
    warnings: [expect.stringMatching(/asconfig\.json: warning: .*\n {2}width: n\/a$/)],
  });
});

test("a size with only a height is not taken for a width", () => {
  const config = '{ "compilerOptions": { "source-path": ["."], "default-size": { "height": 480 } } }';
  expect(open({ "Main.as": sprite("Main"), "asconfig.json": config }, ".").movie).toEqual({ height: 480 });
});

test.each([
  ["game/src/Other-app.xml", true],
  ["game/application.xml", true],
  ["game/src/Another-app.xml", false],
])("beside %s, it is %s that Other is an AIR application", (descriptor, isAir) => {
  expect(open({ ...SOURCES, [descriptor]: "" }, "game/src/Other.as").project.hasAirDescriptor).toBe(isAir);
});

test("of an Ant script's command lines, the one for the root class counts", () => {
  const call = (args: string) => `<target><java jar="mxmlc.jar">${args}</java></target>`;
  const script = `<project><property file="build.properties" />
    ${call('<arg line="-default-size 1 1 src/a/Game.as" />')}
    ${call(`<arg value="-frame=two,a.Game" /><arg value="-source-path+=\${tools}" /><arg value="src/Other.as" />`)}</project>`;
  const tree = {
    ...SOURCES,
    "game/build.xml": script,
    "game/build.properties": `tools = shared \${kind}\r\nkind: code`,
  };
  expect(open(tree, "game")).toMatchObject({ entry: "game/src/a/Game.as", movie: { width: 1 } });
  expect(open(tree, "game/src/Other.as")).toMatchObject({
    linked: ["a.Game"],
    sourcePaths: ["game/src", "game/shared code"],
  });
});

test("Ant's call may be in a sequence, with its words in single quotes", () => {
  const script = `<project><target><sequential><exec><arg line="-sp 'shared code' -default-size '3' '4'" />
    <arg line="-define+=GAME::name,'x' -- 'src/a/Game.as'" /></exec></sequential></target>
    <target><mxmlc file="src/Other.as" /></target></project>`;
  expect(open({ ...SOURCES, "game/build.xml": script }, "game")).toMatchObject({
    entry: "game/src/a/Game.as",
    sourcePaths: ["game/src", "game/shared code"],
    movie: { width: 3, height: 4 },
    defines: { "GAME::name": "'x'" },
  });
});

test("a preloader with no project file gets the class that it asks for by name", () => {
  const preloader = `package { public class Start extends MovieClip {
    // "Other"
    function go():void { gotoAndStop(2); trace("Loaded", "Start"); new (getDefinitionByName("a::Game"))(); } } }`;
  const { project } = open({ ...SOURCES, "game/src/Start.as": preloader }, "game/src/Start.as");
  expect([project.linked, project.frameLabels]).toEqual([["a.Game"], ["a_Game"]]);
});

describe("an Ant script in a folder of its own", () => {
  const tree = {
    ...SOURCES,
    "game/ant/build.xml": `<project basedir="./../"><property file="game.properties" /><target>
      <condition property="debug" else="false"><isset property="debug" /></condition>
      <mxmlc file="src/a/Game.as" output="bin/web/game.swf"><source-path path-element="\${shared}" /><define name="GAME::debug" value="\${debug}" />
        <define name="GAME::name" value="\${title}" /></mxmlc>
      <copy todir="\${out}/levels"><fileset dir="\${basedir}/data/levels" /></copy>
      <copy todir="bin/phone/art"><fileset dir="art/phone" /></copy>
      <copy todir="bin/web/art"><fileset dir="art/web" /></copy>
      <copy todir="bin/web"><fileset dir="vendor/kit" /></copy></target></project>`,
    "game/art/phone/sky.png": "",
    "game/art/web/sky.png": "",
    "game/game.properties": "# c:\\\nshared shared \\\r\n   code\ntitle='caf\\u00e9\\: \\\\'",
    "game/data/levels/one.txt": "",
  };

  test.each(["game", "game/src/a/Game.as"])("works from its basedir when %s is named", (what) => {
    expect(open(tree, what)).toMatchObject({
      entry: "game/src/a/Game.as",
      sourcePaths: ["game/src", "game/shared code"],
      defines: { "GAME::debug": "false", "GAME::name": "'café: \\'" },
      warnings: [],
    });
  });

  test("gives files the URLs that its copies did", () => {
    const { project } = open(tree, "game");
    const text = 'URLRequest; "levels/"; "readme.txt"; "sky"; ".png"';
    const files = new LoadableFiles(project).namedIn([{ ...project.root, text }]);
    expect(Object.fromEntries([...files].map(([url, path]) => [url, basename(dirname(path))]))).toEqual({
      "levels/one.txt": "levels",
      "readme.txt": "kit",
      "art/sky.png": "web",
    });
  });
});

test("another class stands in for a root class that is not there only with a warning", () => {
  const tree = { "src/Other.as": sprite("Other"), "Game.as3proj": flashDevelop() };
  expect(open(tree, ".").warnings).toEqual([
    expect.stringMatching(/as3proj: warning: .*src\\a\\Game\.as, was not found/),
  ]);
});

describe("a port that fails", () => {
  const port = (tree: Tree) => () =>
    portDemo(open({ "src/Main.as": sprite("Main", "import kit.Tool;", "var tool:Tool;"), ...tree }, ".").project);

  test("names the submodules that were not fetched", () => {
    const list = '[submodule "a"]\r\n\tpath = libs/my kit\r\n[submodule "b"]\r\n\tpath = src\r\n';
    expect(port({ ".gitmodules": list })).toThrow(/git submodule update.*\n.*libs.my kit\n\n/);
  });

  test("names the movie that was compiled from it", () => {
    const tree = { "src/Code.as": sprite("Code", "[SWF()] import kit.Tool;", "var tool:Tool;"), "src/Main.as": "" };
    expect(port({ ...tree, "build/game.swf": MOVIE, "build/art.swf": assemble({}) })).toThrow(/:\n.*game\.swf\n\n/);
  });
});
