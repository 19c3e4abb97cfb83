/**
 * What the assembler objected to in the text that some bytecode came from. It throws nothing, so the first that a
 * program hears of a misspelt opcode is an error from `upload`, about bytes that are missing.
 */
export const assemblyNotes: WeakMap<object, readonly string[]> = /* @__PURE__ */ new WeakMap();
