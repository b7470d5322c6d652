import { splitAtLinks } from "./links";

/** Someone's words, in which a web address opens in a new tab. */
export function Linked({ text }: { text: string }) {
  return (
    <>
      {splitAtLinks(text).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <a key={at} href={part} target="_blank" rel="noopener noreferrer">
            {part}
          </a>
        ),
      )}
    </>
  );
}
