export const DEFAULT_SETTINGS = {
  ignoreComments: true,
  ignoreProcessingInstructions: true,
  ignoreWhitespace: true,
  prettyPrinting: true,
  prettyIndent: 2,
};

/** What the statics of `XML` hold. */
export const settings = { ...DEFAULT_SETTINGS };
