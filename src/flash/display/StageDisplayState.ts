/** Values for `Stage.displayState`. A browser allows the keyboard in both kinds of full screen. */
export const StageDisplayState = {
  NORMAL: "normal",
  FULL_SCREEN: "fullScreen",
  FULL_SCREEN_INTERACTIVE: "fullScreenInteractive",
} as const;
export type StageDisplayState = (typeof StageDisplayState)[keyof typeof StageDisplayState];
