/**
 * The `compilerOptions` under which ported code type-checks. They are strict in all but one thing: any reference in
 * ActionScript may be null, so null belongs to every type. Turn `strictNullChecks` on once the code says where.
 */
export const COMPILER_OPTIONS = {
  target: "es2023",
  lib: ["es2023", "dom"],
  types: [],
  module: "preserve",
  moduleResolution: "bundler",
  allowImportingTsExtensions: true,
  verbatimModuleSyntax: true,
  useDefineForClassFields: true,
  strict: true,
  strictNullChecks: false,
  // Without it, TypeScript refuses `Foo, Bar;`, by which a program has classes linked.
  allowUnreachableCode: true,
  skipLibCheck: true,
  noEmit: true,
} as const;
