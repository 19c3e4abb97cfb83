export { AGALMacroAssembler } from "./AGALMacroAssembler.ts";
export { AGALVar } from "./AGALVar.ts";
