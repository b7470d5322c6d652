import { unzip } from "@/files/unzip";
import { answerWith } from "@/files/worker";
import { isImage } from "./images";

const MOST_MEGABYTES = 600;

answerWith(async (zip: Blob): Promise<File[]> => {
  const images = unzip(new Uint8Array(await zip.arrayBuffer()), isImage, MOST_MEGABYTES);
  return Object.entries(images).map(
    ([path, bytes]) => new File([bytes as BlobPart], path.replaceAll("\\", "/")),
  );
});
