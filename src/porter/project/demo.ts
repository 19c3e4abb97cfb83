import { formatDiagnostics } from "../diagnostics.ts";
import { type PortedProgram, Porter } from "../port.ts";
import type { DiskProject } from "./index.ts";
import { InputError } from "./types.ts";
import { waysOut } from "./ways-out.ts";

export interface PortedDemo {
  readonly project: DiskProject;
  readonly program: PortedProgram;
  /** Worded for the user, each with its place. */
  readonly warnings: readonly string[];
}

/** The one step that every command and the Vite plugin share. Throws all of a demo's problems as one `InputError`. */
export function portDemo(project: DiskProject, porter: Porter = new Porter()): PortedDemo {
  const program = porter.port(project);
  const report = [...project.warnings, ...program.warnings, ...formatDiagnostics(program.diagnostics)];
  const errors = program.diagnostics.filter(({ severity }) => severity === "error").length;
  if (errors > 0) {
    throw new InputError(
      [...report, ...waysOut(project), `${errors} ${errors === 1 ? "error" : "errors"}.`].join("\n\n"),
    );
  }
  return { project, program, warnings: report };
}
