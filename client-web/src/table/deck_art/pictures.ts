import type { Step } from "@/files/Progress";
import { isZip } from "@/files/sniff";
import { askWorker } from "@/files/worker";
import { newCards } from "./cards";
import { isImage, rareFormat, scaledDown } from "./images";
import { matchAllCards } from "./match";
import workerUrl from "./unzip.worker.ts?worker";

export interface Picture {
  path: string;
  image: Blob;
  /** Shows the image, until it is revoked. */
  url: string;
  card?: string;
}

export interface Batch {
  pictures: Picture[];
  /** The paths of pictures that cannot be used, under the reason. */
  unusable: Map<string, string[]>;
}

const MOST_IMAGES = 300;

function whyUnusable(path: string): string {
  const format = rareFormat(path);
  return format ? `${format} cannot be read here. Save as JPEG or PNG` : "Could not be read as a picture";
}

/** The images among these files and within their zips, scaled down and matched to cards. */
export async function prepare(files: File[], onStep: (step: Step) => void): Promise<Batch> {
  onStep({ label: "Opening…" });
  const images: File[] = [];
  for (const file of files) {
    if (isImage(file.name) || rareFormat(file.name)) images.push(file);
    else if (/\.zip$/i.test(file.name) && (await isZip(file)))
      images.push(...(await askWorker<File[]>(workerUrl, file)));
  }
  if (images.length === 0) throw new Error("There are no pictures here. They can be JPEG, PNG or WebP.");
  if (images.filter((file) => isImage(file.name)).length > MOST_IMAGES)
    throw new Error(`That is more than ${MOST_IMAGES} pictures. Choose the folder of just one deck.`);
  images.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

  const batch: Batch = { pictures: [], unusable: new Map() };
  for (const [done, file] of images.entries()) {
    onStep({ label: "Scaling the pictures down…", share: done / images.length });
    const image = await scaledDown(file).catch(() => null);
    if (image) batch.pictures.push({ path: file.name, image, url: URL.createObjectURL(image) });
    else {
      const reason = whyUnusable(file.name);
      batch.unusable.set(reason, [...(batch.unusable.get(reason) ?? []), file.name]);
    }
  }
  for (const [card, path] of matchAllCards(
    batch.pictures.map((picture) => picture.path),
    newCards(),
  )) {
    const picture = batch.pictures.find((one) => one.path === path);
    if (picture) picture.card = card;
  }
  return batch;
}

/** Gives a picture a card. The picture that had that card takes this one's in exchange. */
export function reassigned(pictures: Picture[], picture: Picture, card: string | undefined): Picture[] {
  return pictures.map((one) => {
    if (one === picture) return { ...one, card };
    return card && one.card === card ? { ...one, card: picture.card } : one;
  });
}
