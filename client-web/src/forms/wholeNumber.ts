/** Perhaps signed, and perhaps with its thousands set apart as we print them. "1.000" could mean one. */
const WHOLE = /^[+-]? ?(\d+|[1-9]\d{0,2}([, ]\d{3})+)$/;

/** The whole number that someone typed, on whatever keyboard; null if it is none. */
export function wholeNumber(typed: string): number | null {
  // Wide digits and odd spaces become plain ones, but 5² does not become 52.
  const plain = typed
    .replace(/[^\p{No}]+/gu, (run) => run.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[−–]/g, "-")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .trim();
  // Adding zero turns -0 into 0.
  return WHOLE.test(plain) ? Number(plain.replace(/[, ]/g, "")) + 0 : null;
}
