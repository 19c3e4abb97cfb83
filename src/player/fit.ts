export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where the stage is in the view: view = stage * scale + offset. */
export interface Fit {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly x: number;
  readonly y: number;
}

/** Places a movie in a view as a StageScaleMode and a StageAlign say. */
export function fitStage(movie: Size, view: Size, scaleMode: string, align: string): Fit {
  let scaleX = view.width / movie.width;
  let scaleY = view.height / movie.height;
  if (scaleMode === "showAll") scaleX = scaleY = Math.min(scaleX, scaleY);
  else if (scaleMode === "noBorder") scaleX = scaleY = Math.max(scaleX, scaleY);
  else if (scaleMode === "noScale") scaleX = scaleY = 1;

  const offset = (room: number, near: string, far: string): number =>
    align.includes(near) ? 0 : Math.round(align.includes(far) ? room : room / 2) + 0;
  return {
    scaleX,
    scaleY,
    x: offset(view.width - movie.width * scaleX, "L", "R"),
    y: offset(view.height - movie.height * scaleY, "T", "B"),
  };
}
