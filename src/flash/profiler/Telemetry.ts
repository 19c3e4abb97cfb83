import { nameClass } from "../../as3/declarations.ts";
import type { Callback, Untyped } from "../../as3/values.ts";

/** The link to Adobe Scout. It does what it did in Flash when no profiler was listening, which is nothing. */
export class Telemetry {
  static get connected(): boolean {
    return false;
  }

  static get spanMarker(): number {
    return performance.now();
  }

  static sendMetric(_metric: string, _value: Untyped): void {}

  static sendSpanMetric(_metric: string, _startSpanMarker: number, _value: Untyped = null): void {}

  static registerCommandHandler(_commandName: string, _handler: Callback): boolean {
    return false;
  }

  static unregisterCommandHandler(_commandName: string): boolean {
    return false;
  }
}

nameClass(Telemetry, "flash.profiler::Telemetry");
