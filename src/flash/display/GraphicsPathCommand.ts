/** The commands of `Graphics.drawPath`. */
export const GraphicsPathCommand = {
  NO_OP: 0,
  MOVE_TO: 1,
  LINE_TO: 2,
  CURVE_TO: 3,
  WIDE_MOVE_TO: 4,
  WIDE_LINE_TO: 5,
  CUBIC_CURVE_TO: 6,
} as const;
export type GraphicsPathCommand = (typeof GraphicsPathCommand)[keyof typeof GraphicsPathCommand];
