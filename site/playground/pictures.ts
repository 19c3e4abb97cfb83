// A visitor's own pictures, which a work holds as data URLs.

const MAX_SIDE = 512;
const MAX_FILE_BYTES = 32 << 20;
const MAX_FILE_PIXELS = 64e6;
export const MAX_PICTURE_LENGTH = 200_000;

export const isPicture = (text: string): boolean => /^data:image\/(?:png|webp);base64,[\w+/=]+$/.test(text);

const isSide = (size: number): boolean => size > 0 && size <= MAX_SIDE && Number.isInteger(Math.log2(size));

/** An image that has loaded knows its size, and has not yet unpacked its pixels. */
function openImage(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("it is not a picture that this browser can read"));
    image.src = src;
  });
}

export async function checkKeptPicture(url: string): Promise<void> {
  const { width, height } = await openImage(url);
  if (!isSide(width) || !isSide(height)) {
    throw new Error(`it is ${width}x${height}, and each side must be a power of two up to ${MAX_SIDE}`);
  }
}

function encode(image: HTMLImageElement, largest: number): string {
  const side = (size: number): number => Math.min(largest, 2 ** Math.ceil(Math.log2(size || largest)));
  const canvas = document.createElement("canvas");
  canvas.width = side(image.width);
  canvas.height = side(image.height);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  // PNG keeps every pixel, and WebP keeps a photograph small.
  const urls = ["image/png", "image/webp"].map((type) => canvas.toDataURL(type, 0.9));
  return urls.find(({ length }) => length <= MAX_PICTURE_LENGTH) ?? encode(image, largest / 2);
}

/** Stretches a picture to sides that are powers of two, which mip levels and repeating need. */
export async function importPicture(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_BYTES >> 20} MB`);
  const url = URL.createObjectURL(file);
  try {
    const image = await openImage(url);
    if (image.width * image.height > MAX_FILE_PIXELS) {
      throw new Error(`it has more than ${MAX_FILE_PIXELS / 1e6} million pixels`);
    }
    return encode(image, MAX_SIDE);
  } finally {
    URL.revokeObjectURL(url);
  }
}
