import { type UnzipFileInfo, type Unzipped, unzipSync } from "fflate";

/**
 * The wanted files of a zip. Their stated sizes are added up before any is unpacked, and none is unpacked
 * past its stated size, so a zip bomb is refused rather than filling the memory.
 */
export function unzip(bytes: Uint8Array, wanted: (name: string) => boolean, mostMegabytes: number): Unzipped {
  const open = (filter: (file: UnzipFileInfo) => boolean) => {
    try {
      return unzipSync(bytes, { filter });
    } catch {
      throw new Error("This file is damaged or cut short, and cannot be opened.");
    }
  };
  let size = 0;
  open((file) => {
    if (wanted(file.name)) size += Math.max(file.size, file.originalSize);
    return false;
  });
  if (size > mostMegabytes * 2 ** 20) {
    throw new Error(`This file unpacks to more than ${mostMegabytes} MB, which is too much to open.`);
  }
  return open((file) => wanted(file.name));
}
