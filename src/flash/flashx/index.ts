// Editors offer this class of the Text Layout Framework before TextFormatAlign, so programs with no other use for the
// framework import it. The values are the same.
export { TextFormatAlign as TextAlign } from "../text/TextFormatAlign.ts";
