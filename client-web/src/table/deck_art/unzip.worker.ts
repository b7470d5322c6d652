import { unzip } from "@/files/unzip";
import { answerWith } from "@/files/worker";
import { isImage, rareFormat } from "./images";

const MOST_MEGABYTES = 600;
const MOST_NAMED = 300;

answerWith(async (zip: Blob): Promise<File[]> => {
  // Pictures that cannot be used are only named, since they are often too large to unpack.
  const unusable = new Set<string>();
  const wanted = (path: string) => {
    if (rareFormat(path)) unusable.add(path);
    return isImage(path);
  };
  const images = unzip(new Uint8Array(await zip.arrayBuffer()), wanted, MOST_MEGABYTES);
  const fileOf = (path: string, bytes: BlobPart = "") => new File([bytes], path.replaceAll("\\", "/"));
  return [
    ...Object.entries(images).map(([path, bytes]) => fileOf(path, bytes as BlobPart)),
    ...[...unusable].slice(0, MOST_NAMED).map((path) => fileOf(path)),
  ];
});
