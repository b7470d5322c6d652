// Files going into and out of a page.
import { readFile } from "node:fs/promises";

export const fileOf = (name, bytes) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(bytes),
});

/** Presses a button that opens the file chooser, and picks `files`: paths, or what `fileOf` makes. */
export async function choose(control, files) {
  const [chooser] = await Promise.all([control.page().waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles(files);
}

/** Lets go of a file over an element. */
export async function drop(zone, { name, buffer }) {
  const dataTransfer = await zone.page().evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    },
    [name, [...buffer]],
  );
  await zone.dispatchEvent("drop", { dataTransfer });
}

/** Presses a control, and gives the file that it downloads. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return fileOf(download.suggestedFilename(), await readFile(await download.path()));
}
