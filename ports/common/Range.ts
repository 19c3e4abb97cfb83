import { declareClass } from "molehill/as3";

export class Range
{
  public static clamp(value: number, least: number, most: number): number
  {
    return Math.min(Math.max(value, least), most);
  }
}

declareClass(Range, "common::Range", { statics: { public: { clamp: "(Number,Number,Number)Number" } } });
