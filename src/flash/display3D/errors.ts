import { ArgumentError, errorsFrom, type FlashError } from "../../as3/errors.ts";
import { ErrorEvent } from "../events/ErrorEvent.ts";

// Flash Player's own wording, slips included.
const ERRORS = {
  3600: [Error, "No valid program set."],
  3601: [Error, "No valid index buffer set."],
  3602: [Error, "Sanity check on parameters failed, %1 triangles and %2 index offset."],
  3603: [
    RangeError,
    "Not enough indices in this buffer. %1 triangles at offset %2, but there are only %3 indices in buffer.",
  ],
  3604: [Error, "Sampler %1 binds a texture that is also bound for render to texture."],
  3605: [Error, "Sampler %1 binds an invalid texture."],
  3607: [Error, "Stream %1 is set but not used by the current vertex program."],
  3608: [Error, "Stream %1 is invalid."],
  3609: [RangeError, "Stream %1 does not have enough vertices."],
  3610: [RangeError, "Stream %1 vertex offset is out of bounds"],
  3611: [Error, "Stream %1 is read by the current vertex program but not set."],
  3612: [ArgumentError, "Programs must be in little endian format."],
  3613: [Error, "The native shader compilation failed."],
  3663: [Error, "Sampler %1 binds an undefined texture."],
  3669: [RangeError, "Bad input size."],
  3670: [ArgumentError, "Buffer too big."],
  3671: [ArgumentError, "Buffer has zero size."],
  3673: [ArgumentError, "Cube side must be [0..5]."],
  3674: [ArgumentError, "Miplevel too large."],
  3675: [ArgumentError, "Texture format mismatch."],
  3676: [ArgumentError, "Platform does not support desired texture format."],
  3677: [ArgumentError, "Texture decoding failed. Internal error."],
  3679: [ArgumentError, "Texture size does not match."],
  3681: [ArgumentError, "Texture size is zero."],
  3682: [ArgumentError, "Texture size not a power of two."],
  3683: [ArgumentError, "Texture too big (max is %1x%1)."],
  3688: [Error, "You must add an event listener for the context3DCreate event before requesting a new Context3D."],
  3690: [Error, "Too many draw calls before calling present."],
  3691: [Error, "Resource limit for this resource type exceeded."],
  3692: [Error, "All buffers need to be cleared every frame before drawing."],
  3694: [Error, "The object was disposed by an earlier call of dispose() on it."],
  3695: [
    Error,
    "A texture can only be bound to multiple samplers if the samplers also have the exact same properties. Mismatch at samplers %1 and %2.",
  ],
  3697: [Error, "A texture is bound on sampler %1 but not used by the fragment program."],
  3698: [Error, "The back buffer is not configured."],
  3700: [
    Error,
    "A texture sampler binds an incomplete texture. Make sure to upload(). All miplevels are required when mipmapping is enabled.",
  ],
  3702: [Error, "Context3D not available."],
  3705: [ArgumentError, "Cubemap texture too big (max is 1024x1024)."],
  3706: [Error, "Scissor rectangle is set but does not intersect the framebuffer."],
  3711: [ArgumentError, "The streaming levels is too large."],
  3712: [Error, "Rendering to streaming textures is not allowed."],
  3713: [Error, "Incomplete streaming texture (base level not uploaded) used with no mip sampling."],
  3728: [
    Error,
    "When rendering to multiple textures slot 0 must be active. When rendering to the back buffer all render to texture slots must be disabled.",
  ],
  3729: [Error, "When rendering to multiple textures all textures must have the same dimension and render settings."],
  3730: [
    Error,
    "When rendering to multiple textures the same texture (or cube map face) may not be bound into multiple slots.",
  ],
  3745: [ArgumentError, "Compressed texture size is too small. The minimum size for compressed textures is 4x4."],
  3746: [Error, "Rendering to compressed textures is not allowed."],
  3753: [Error, "Rectangle or cube textures require textures sampling to be set to clamp."],
  3754: [Error, "Texture sampler dimensions mismatch. The AGAL declaration has to match the texture used."],
  3755: [Error, "Rectangle textures have to disable mip mapping and can not have a lod bias set."],
  3759: [ArgumentError, "The selected texture format is not valid in this profile."],
  3762: [ArgumentError, "This texture format is not supported for rectangle textures."],
  3763: [
    Error,
    "Sampler %1 binds a texture that that does not match the read mode specified in AGAL. Reading compressed or single/dual channel textures must be explicitly declared.",
  ],
  3766: [ArgumentError, "RectangleTexture too big (max is the larger of %1x%1 or the size of the backbuffer)."],
  3770: [ArgumentError, "ColorOutputIndex must be in the range [0..3]."],
  3771: [ArgumentError, "2D textures need to have surfaceSelector = 0."],
  3772: [ArgumentError, "Cube textures need to have surfaceSelector [0..5]."],
  3773: [ArgumentError, "Rectangle textures need to have surfaceSelector = 0."],
  3774: [Error, "All the assigned render targets should match the outputs in the fragment program."],
  3776: [Error, "Depth output in fragment program requires depthAndStencil = true."],
  3777: [Error, "Buffers need to be cleared before first draw."],
  3778: [Error, "Video textures have to disable mip mapping and can not have a LOD bias set."],
  3779: [ArgumentError, "This call requires a Context3D that is created with the standard profile or above"],
  3780: [Error, "Requested width of backbuffer is not in allowed range %1 to %2."],
  3781: [Error, "Requested height of backbuffer is not in allowed range %1 to %2."],
  3782: [Error, "This call requires a Context3D that is created with the baseline profile or above."],
  3784: [ArgumentError, "The number of instances per element should be greater than 0."],
  3785: [Error, "Vertex buffer stream %1 does not contain enough elements for number of instances."],
  3787: [Error, "This call requires a Context3D that is created with the standard extended profile or above."],
  3790: [Error, "Texture upload failed."],
  3791: [ArgumentError, "Asynchronous upload is available for miplevel 0 only."],
  3792: [Error, "Vertex buffer stream %1 for instances is improperly set at first index."],
  3802: [Error, "Offset outside stage coordinate bound."],
} as const;

export type ErrorID = keyof typeof ERRORS;

/** A broken rule. It becomes an error or a warning, as `enableErrorChecking` says. */
export interface Fault {
  readonly id: ErrorID;
  readonly hint: string;
  readonly args: readonly number[];
}

export function fault(id: ErrorID, hint: string, ...args: number[]): Fault {
  return { id, hint, args };
}

const makeError = /* @__PURE__ */ errorsFrom(ERRORS);

export function errorOf(found: Fault): FlashError {
  return makeError(found.id, found);
}

export function stage3DError(id: ErrorID, hint: string, ...args: number[]): FlashError {
  return makeError(id, { hint, args });
}

/** How Flash reports a failure that comes after the call. */
export function errorEventOf({ message, errorID, hint }: FlashError): ErrorEvent {
  return Object.assign(new ErrorEvent(ErrorEvent.ERROR, false, false, message, errorID), { hint });
}
