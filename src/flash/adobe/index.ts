export { PerspectiveMatrix3D } from "./PerspectiveMatrix3D.ts";
