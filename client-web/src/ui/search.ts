/** Text as a search compares it: without case, width, accents or apostrophes. Capitals have one sigma and no ß. */
export const searchForm = (text: string): string =>
  text
    .replace(/['‘’ʼ´`]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .replace(/[\u0300-\u036f]/g, "");
