/** The build of sql.js that holds its WebAssembly, so that no bundler need know of a second file. */
declare module "sql.js/dist/sql-wasm-inline.js" {
  export default function initSqlJs(): Promise<import("./engine.ts").SqlJs>;
}
