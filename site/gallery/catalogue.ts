import type { DisplayObject, Keyboard, RootClass } from "molehill";

/** The name of one of Keyboard's key codes. */
export type Key = {
  [Name in keyof typeof Keyboard]: (typeof Keyboard)[Name] extends number ? Name : never;
}[keyof typeof Keyboard];

/** Keys that act for as long as they are held. */
export interface Pad {
  label: string;
  /** What else does the same. */
  alternative?: string;
  keys: Record<string, Key>;
}

/** A key that flips a public Boolean field of the scene. */
export interface Switch {
  label: string;
  key: Key;
  field: string;
  /** For a switch that brings back a post's own method: what goes wrong with it. */
  flaw?: string;
}

/** What every scene's class has. */
export interface SceneRoot extends DisplayObject {
  /** While this is set, a frame shows what the controls have changed, and moves nothing else. */
  still: boolean;
}

export interface Exhibit {
  /** The scene's folder in ports/, and its address in the gallery. */
  id: string;
  className: string;
  title: string;
  summary: string;
  credit: string;
  pads: Pad[];
  switches: Switch[];
}

const ORBIT: Pad = {
  label: "Camera",
  alternative: "or drag the scene",
  keys: { Left: "LEFT", Right: "RIGHT", Up: "UP", Down: "DOWN" },
};

const PORTED = "Written in ActionScript and ported by Molehill.";

export const EXHIBITS: Exhibit[] = [
  {
    id: "mirror",
    className: "MirrorAndShadow",
    title: "Mirror and shadow",
    summary:
      "One teapot: lit, flattened into a shadow, and reflected. " +
      "The stencil keeps the shadow on its surface and the reflection in the mirror.",
    credit: `After dreamfairy's Stage3D posts of 2013. ${PORTED}`,
    pads: [
      { label: "Teapot", keys: { Left: "A", Right: "D", Away: "W", Nearer: "S" } },
      {
        label: "Camera",
        alternative: "the wheel also moves it in and out",
        keys: { Left: "LEFT", Right: "RIGHT", In: "UP", Out: "DOWN", Up: "PAGE_UP", Down: "PAGE_DOWN" },
      },
    ],
    switches: [
      { label: "Point light, not directional", key: "L", field: "pointLight" },
      {
        label: "The post's shadow plane",
        key: "F",
        field: "sunkenShadow",
        flaw: "It is a unit under the floor, so the shadow slides as the camera moves.",
      },
      {
        label: "The post's single shadow",
        key: "G",
        field: "sharedShadow",
        flaw: "With the point light, the floor's shadow is painted up the wall.",
      },
      {
        label: "The post's reflection",
        key: "H",
        field: "unsortedReflection",
        flaw: "It keeps no depth, so far parts of the teapot show through near ones.",
      },
    ],
  },
  {
    id: "stencil",
    className: "StencilMask",
    title: "Stencil mask",
    summary:
      "The sliding picture marks the stencil buffer. The triangle stands still and is drawn only where the mark is. " +
      "The wall behind takes no part.",
    credit: `After dreamfairy's Stage3D posts of 2013. ${PORTED}`,
    pads: [],
    switches: [
      { label: "Mask the triangle", key: "M", field: "masked" },
      {
        label: "The post's camera",
        key: "C",
        field: "distant",
        flaw: "It stands far back from a small wall, which leaves most of the picture black.",
      },
    ],
  },
  {
    id: "projection",
    className: "ProjectionShadow",
    title: "Projection shadow",
    summary:
      "The vertex shader builds a shadow matrix for every vertex, and flattens the cow onto the floor. " +
      "The shadow is orange, as in the post.",
    credit: "After “[GLSL] Projection Shadow” on Just My Life & My Work, 2011, with its shader put into AGAL.",
    pads: [{ label: "Light", keys: { "−x": "A", "+x": "D", "−y": "Q", "+y": "E", "−z": "W", "+z": "S" } }, ORBIT],
    switches: [
      {
        label: "The post's unclipped shadow",
        key: "C",
        field: "unclipped",
        flaw: "With no stencil, a low light spills the shadow off the floor.",
      },
      {
        label: "The post's light in eye space",
        key: "X",
        field: "eyeSpace",
        flaw: "The shadow moves with the camera, and under a low light it stretches into streaks.",
      },
    ],
  },
  {
    id: "diffuse",
    className: "DiffuseLighting",
    title: "Diffuse lighting",
    summary:
      "The post's ten vertex and five fragment lines, unchanged: the texture times N·L, under an orbiting light. " +
      "There is no ambient term, so the far side is black.",
    credit: `After a Russian post written for the Flash Player 11 Incubator. ${PORTED}`,
    pads: [{ label: "Teapot", keys: { Left: "LEFT", Right: "RIGHT", Up: "UP", Down: "DOWN" } }],
    switches: [],
  },
  {
    id: "shadowmap",
    className: "ShadowMap",
    title: "Shadow map",
    summary:
      "A first pass renders the farm's depth, as the sun sees it, into a texture. " +
      "The second asks that texture which points the sun reaches, so anything can shade anything.",
    credit: "Render to texture, in the baseline profile. Written in TypeScript.",
    pads: [{ label: "Sun", keys: { Left: "A", Right: "D", Higher: "W", Lower: "S" } }, ORBIT],
    switches: [{ label: "Show the shadow map", key: "M", field: "showsMap" }],
  },
  {
    id: "skybox",
    className: "SkyBox",
    title: "Sky box",
    summary:
      "One cube texture is sampled twice: along the line of sight for the sky, " +
      "and along its reflection for the metal.",
    credit: "Cube textures with mip levels. Written in TypeScript.",
    pads: [ORBIT],
    switches: [
      { label: "Gold", key: "G", field: "isGold" },
      { label: "Teapot", key: "T", field: "showsTeapot" },
    ],
  },
  {
    id: "skinning",
    className: "Skinning",
    title: "Skinning",
    summary:
      "Thirteen bones wait in the vertex constants. Each vertex names two of them, " +
      "and the shader fetches their matrices with vc[vt0.x+8] and blends the results.",
    credit: "Indirect addressing and byte-sized attributes. Written in TypeScript.",
    pads: [ORBIT],
    switches: [
      { label: "Colour by bone", key: "B", field: "showsBones" },
      { label: "Stand still", key: "S", field: "isStanding" },
    ],
  },
];

const MODULES = import.meta.glob<Record<string, RootClass<SceneRoot>>>(["./*/[A-Z]*.ts", "!**/common/**"], {
  base: "../../ports/",
});

export async function loadScene({ id, className }: Exhibit): Promise<RootClass<SceneRoot>> {
  return (await MODULES[`./${id}/${className}.ts`]())[className];
}
