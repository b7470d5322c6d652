import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBackCloses } from "@/browser/back";
import { markFocus } from "@/browser/focus";
import { Button } from "./Button";
import { classes } from "./classes";
import { NoticeBoard } from "./NoticeBoard";
import "./dialog.css";

const showing = signal<string[]>([]);

interface Props {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered: a sheet on a phone, a box on a desktop. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const id = useId();
  useBackCloses(onClose);
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const backToOpener = markFocus();
    const dialog = element.current;
    dialog?.showModal();
    showing.value = [...showing.peek(), id];
    return () => {
      showing.value = showing.peek().filter((other) => other !== id);
      dialog?.close();
      backToOpener();
    };
  }, [id]);

  function cancel(event: Event) {
    // A file input inside the dialog sends a "cancel" of its own.
    if (event.target === element.current) onClose();
  }

  return (
    <dialog
      ref={element}
      class={classes("dialog", wide && "dialog-wide")}
      aria-labelledby={id}
      onCancel={cancel}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" label="Close" onClick={onClose}>
          ✕
        </Button>
      </div>
      <div class="stack dialog-body">{children}</div>
      {showing.value.at(-1) === id && <NoticeBoard />}
    </dialog>
  );
}

const opened = signal<{ key: number; content: ComponentChildren }[]>([]);
let nextKey = 0;

/**
 * Opens a dialog from an event handler: `openDialog((close) => <Dialog onClose={close} …/>)`. If it is about
 * something that can go away, `lasts` says from the view whether it is still there.
 */
export function openDialog(render: (close: () => void) => ComponentChildren, lasts?: () => unknown): void {
  const key = nextKey++;
  const close = () => {
    opened.value = opened.peek().filter((dialog) => dialog.key !== key);
  };
  const content = (
    <Lasting lasts={lasts} close={close}>
      {render(close)}
    </Lasting>
  );
  opened.value = [...opened.peek(), { key, content }];
}

function Lasting(props: { lasts?: () => unknown; close: () => void; children: ComponentChildren }) {
  const gone = props.lasts !== undefined && !props.lasts();
  useLayoutEffect(() => {
    if (gone) props.close();
  }, [gone]);
  return gone ? null : props.children;
}

export function closeDialogs(): void {
  opened.value = [];
}

export const isDialogOpen = (): boolean => showing.value.length > 0;

/** Rendered once, by the app. */
export function Overlays() {
  return (
    <>
      {opened.value.map(({ key, content }) => (
        <Fragment key={key}>{content}</Fragment>
      ))}
      {!isDialogOpen() && <NoticeBoard />}
    </>
  );
}
