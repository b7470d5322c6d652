const ADDRESS = /\bhttps?:\/\/[^\s<>"“”\p{Cf}]+/giu;

const count = (text: string, letter: string): number => text.split(letter).length;

/** Without the punctuation of the sentence around it. A bracket that the address itself opened stays. */
function bare(address: string): string {
  let end = address.length;
  let unopened = count(address, ")") - count(address, "(");
  while (/[.,;:!?'’*\]…。]/.test(address.charAt(end - 1)) || (address[end - 1] === ")" && unopened-- > 0))
    end--;
  return address.slice(0, end);
}

/** Cuts text at its web addresses, which are then the parts at odd places. */
export function splitAtLinks(text: string): string[] {
  const parts: string[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(ADDRESS)) {
    const address = bare(found);
    if (address.endsWith("//")) continue;
    parts.push(text.slice(done, index), address);
    done = index + address.length;
  }
  return [...parts, text.slice(done)];
}
