// A browser's translator swaps each text node for a <font> element. Preact would go on writing to the nodes
// that were taken out, and the page would freeze on old words and numbers. So they are put back, empty. Once
// Preact touches one, or its siblings, that element's translation is dropped, for the browser to make again.

/** For each translated element, what its emptied text nodes said. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";
const textsIn = (nodes: NodeList): Text[] => [...nodes].filter((node) => node instanceof Text);

function putBack({ target, removedNodes, nextSibling }: MutationRecord): void {
  const kept = originals.get(target) ?? new Map<Text, string>();
  originals.set(target, kept);
  for (const text of textsIn(removedNodes)) {
    if (!kept.has(text)) kept.set(text, text.data);
    text.data = "";
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function dropTranslation(element: Node | null): void {
  const kept = element && originals.get(element);
  if (!kept) return;
  originals.delete(element);
  for (const child of [...element.childNodes].filter(isTranslation)) child.remove();
  for (const [text, words] of kept) text.data = words;
}

function follow(changes: MutationRecord[]): void {
  const translated = new Set(
    changes.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(({ target }) => target),
  );
  const stale = new Set<Node | null>();
  // Undone last first, each node finds the neighbour that it had.
  for (const change of changes.reverse()) {
    const { target, addedNodes, removedNodes } = change;
    if (translated.has(target)) putBack(change);
    else if (target instanceof Text) {
      if (target.parentNode && originals.get(target.parentNode)?.delete(target)) stale.add(target.parentNode);
    } else if (originals.has(target)) {
      stale.add(target);
      // "Show original" brings copies of our nodes.
      if ([...removedNodes].some(isTranslation))
        for (const text of textsIn(addedNodes)) if (!originals.get(target)?.has(text)) text.remove();
    }
  }
  stale.forEach(dropTranslation);
}

export function followTranslation(): void {
  new MutationObserver((changes, observer) => {
    follow(changes);
    // These are our own doing.
    observer.takeRecords();
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}
