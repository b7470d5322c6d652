import { Component, type ComponentChildren, createRef } from "preact";

interface Props {
  /** Called when lines change while the reader has scrolled down from the first. */
  onReadingBack: () => void;
  children: ComponentChildren;
}

type Place = { line: Element; top: number } | null;

/** The nearest box that scrolls, or else the page. */
function scrollerOf(element: Element): Element {
  const parent = element.parentElement;
  if (!parent || parent === document.body) return document.documentElement;
  return getComputedStyle(parent).overflowY === "auto" ? parent : scrollerOf(parent);
}

/** Keeps the line that is being read where it is, as new ones come above it. Safari does not by itself. */
export class KeptPlace extends Component<Props> {
  private readonly box = createRef<HTMLDivElement>();

  override getSnapshotBeforeUpdate(): Place {
    const box = this.box.current;
    if (!box) return null;
    const edge = Math.max(0, scrollerOf(box).getBoundingClientRect().top);
    if (box.getBoundingClientRect().top >= edge) return null;
    const line = [...box.querySelectorAll("ol > li")].find(
      (each) => each.getBoundingClientRect().top >= edge,
    );
    return line ? { line, top: line.getBoundingClientRect().top } : null;
  }

  override componentDidUpdate(_props: Props, _state: unknown, place: Place): void {
    if (!place?.line.isConnected) return;
    scrollerOf(place.line).scrollBy(0, place.line.getBoundingClientRect().top - place.top);
    this.props.onReadingBack();
  }

  render() {
    return (
      <div ref={this.box} class="stack chronicle-place">
        {this.props.children}
      </div>
    );
  }
}
