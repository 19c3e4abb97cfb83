// gl-matrix has types only for its root, and from there esbuild would keep every function of each part.

declare module "gl-matrix/esm/mat3.js" {
  import { mat3 } from "gl-matrix";
  export = mat3;
}

declare module "gl-matrix/esm/mat4.js" {
  import { mat4 } from "gl-matrix";
  export = mat4;
}

declare module "gl-matrix/esm/quat.js" {
  import { quat } from "gl-matrix";
  export = quat;
}

declare module "gl-matrix/esm/vec3.js" {
  import { vec3 } from "gl-matrix";
  export = vec3;
}
