/** Options shared by `createContext3D` and `mount`. */
export interface ContextOptions {
  /** Pass false to send every draw to WebGL as it comes. The picture is the same either way. */
  mergeDraws?: boolean;
  /** Lets the page show through where the back buffer's alpha is below 1. Colours count as premultiplied. */
  transparent?: boolean;
  /** The first value of `Context3D.ignoreResourceLimits`. */
  ignoreResourceLimits?: boolean;
  /**
   * Warns of slips that stopped Flash but leave the meaning plain, and carries on: a draw with a vertex buffer or a
   * texture too many (#3607, #3697) or a vertex buffer too few or too short (#3611, #3609), and in `mount` a root that
   * starts only off stage.
   */
  lenient?: boolean;
}

/** What a Context3D needs from whoever made it: a Stage3D, or `createContext3D`. */
export interface ContextHost {
  readonly options: ContextOptions;
  /** Device pixels to each unit of `configureBackBuffer`. */
  displayScale(): number;
  /** The size that the canvas should take in those units; 0 when there is nothing to show. */
  resized(width: number, height: number, scale: number): void;
  /** Runs a task where Flash would send an asynchronous event. */
  later(task: () => void): void;
  /** A context is gone, and a new one can be made now. */
  recreate(): void;
  /** Whether `recreate` would make one. */
  wantsAnother(): boolean;
  /** The browser has taken the context away. */
  lost?(): void;
}
