// With no body, the default export and every named one are `any`: their real types are in ActionScript.
declare module "*.as";

declare module "*.agal" {
  /** The assembled shader, for `Program3D.upload` or anything in `molehill/agal`. */
  const bytecode: Uint8Array;
  export default bytecode;
  /** The file's text. */
  export const source: string;
}
