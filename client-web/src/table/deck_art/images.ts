/** One of the hidden copies that macOS adds to a zip. */
const isHidden = (path: string): boolean => /(^|\/)(\.|__MACOSX)/.test(path);

/** A picture that any browser can scale. */
export const isImage = (path: string): boolean =>
  /\.(jpe?g|jfif|png|webp|gif|avif|bmp)$/i.test(path) && !isHidden(path);

/** The format of a picture that few browsers or none can read, such as "TIFF". */
export function rareFormat(path: string): string | undefined {
  const ending = /\.(tiff?|hei[cf]|jxl|jp2|psd|xcf|svg|eps|pdf|dng|cr[23]|nef|arw)$/i.exec(path)?.[1];
  return isHidden(path) ? undefined : ending?.toUpperCase().replace(/^TIF$/, "TIFF");
}

/** Twice the size at which a card is ever shown. */
const BOX = { width: 480, height: 840 };

/** A JPEG that fits the box. Drawing it afresh also drops whatever else the file held. */
export async function scaledDown(file: Blob): Promise<Blob> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, BOX.width / image.width, BOX.height / image.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const context = canvas.getContext("2d");
  if (context) {
    // A JPEG has no transparency, and parchment suits line art better than black.
    context.fillStyle = "#f4ead2";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  image.close();
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
  if (!jpeg) throw new Error("The picture could not be scaled.");
  return jpeg;
}
