/** A seat that was taken without cookies would be lost at once, so this is asked first. */
export function requireCookies(): void {
  // biome-ignore-start lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store
  document.cookie = "asterism-trial=1; SameSite=Lax";
  const kept = document.cookie.includes("asterism-trial=1");
  document.cookie = "asterism-trial=; SameSite=Lax; Max-Age=0";
  // biome-ignore-end lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store
  if (!kept)
    throw new Error(
      "This browser blocks cookies, and needs one to remember your seat. Allow them for this site and reload, or use another browser.",
    );
}
