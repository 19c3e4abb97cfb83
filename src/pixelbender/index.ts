export { compileKernel, type RowFunction } from "./compile.ts";
export { KernelError } from "./KernelError.ts";
export type { Input, Kernel, Metadata, Parameter } from "./kernel.ts";
export { readKernel } from "./read.ts";
export { type Image, type Placement, Sampler } from "./Sampler.ts";
