/** Whether a file starts with these bytes. Its name and type are too often wrong to go by. */
export async function startsWith(file: Blob, signature: string): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, signature.length).arrayBuffer());
  return String.fromCharCode(...head) === signature;
}

export const isZip = (file: Blob): Promise<boolean> => startsWith(file, "PK\x03\x04");
