import { Keyboard, Matrix3D, MouseEvent, PerspectiveMatrix3D, type Stage, Vector3D } from "molehill";
import { HeldKeys } from "./HeldKeys.ts";
import { Range } from "./Range.ts";

export interface Orbit {
  /** Degrees round the y axis, from +z towards +x. */
  yaw: number;
  /** Degrees above the horizon. */
  pitch: number;
  lowestPitch: number;
  distance: number;
  /** The y of the point that the camera looks at. */
  height: number;
  /** Degrees from the top of the view to the bottom. */
  fieldOfView: number;
}

const DEGREES_PER_PIXEL = 0.4;
const DEGREES_PER_FRAME = 1.5;

/** A right-handed camera that circles the y axis, by dragging or by the arrow keys. */
export class OrbitCamera {
  readonly view: Matrix3D = new Matrix3D();
  readonly viewProjection: Matrix3D = new Matrix3D();
  /** The camera's position, as a constant register. */
  readonly eye: number[] = [0, 0, 0, 1];

  readonly #orbit: Orbit;
  readonly #keys: HeldKeys;
  readonly #projection: PerspectiveMatrix3D = new PerspectiveMatrix3D();
  #mouseX: number = 0;
  #mouseY: number = 0;

  constructor(stage: Stage, orbit: Orbit) {
    this.#orbit = orbit;
    this.#keys = new HeldKeys(stage);
    this.#projection.perspectiveFieldOfViewRH(radians(orbit.fieldOfView), 4 / 3, 0.5, 200);
    stage.addEventListener(MouseEvent.MOUSE_DOWN, (event: MouseEvent) => this.#follow(event, false));
    stage.addEventListener(MouseEvent.MOUSE_MOVE, (event: MouseEvent) => this.#follow(event, event.buttonDown));
  }

  /** Call once a frame, before reading the matrices. */
  update(): void {
    this.#turn(
      DEGREES_PER_FRAME * this.#keys.axis(Keyboard.RIGHT, Keyboard.LEFT),
      DEGREES_PER_FRAME * this.#keys.axis(Keyboard.UP, Keyboard.DOWN),
    );
    const { yaw, pitch, distance, height } = this.#orbit;

    this.view.identity();
    this.view.appendTranslation(0, -height, 0);
    this.view.appendRotation(-yaw, Vector3D.Y_AXIS);
    this.view.appendRotation(pitch, Vector3D.X_AXIS);
    this.view.appendTranslation(0, 0, -distance);
    this.viewProjection.copyFrom(this.view);
    this.viewProjection.append(this.#projection);

    writeDirection(this.eye, yaw, pitch, distance);
    this.eye[1] += height;
  }

  #follow(event: MouseEvent, isDragging: boolean): void {
    if (isDragging) {
      this.#turn(DEGREES_PER_PIXEL * (this.#mouseX - event.stageX), DEGREES_PER_PIXEL * (event.stageY - this.#mouseY));
    }
    this.#mouseX = event.stageX;
    this.#mouseY = event.stageY;
  }

  #turn(yaw: number, pitch: number): void {
    this.#orbit.yaw += yaw;
    this.#orbit.pitch = Range.clamp(this.#orbit.pitch + pitch, this.#orbit.lowestPitch, 89);
  }
}

function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** Sets x, y and z of `out` to the point at the given angles, measured as an `Orbit`'s are. */
export function writeDirection(out: number[], yaw: number, pitch: number, length: number = 1): void {
  out[0] = length * Math.cos(radians(pitch)) * Math.sin(radians(yaw));
  out[1] = length * Math.sin(radians(pitch));
  out[2] = length * Math.cos(radians(pitch)) * Math.cos(radians(yaw));
}
