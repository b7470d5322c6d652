import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Icon } from "@/ui/Icon";
import { toastError } from "@/ui/notices";
import "./files.dm.css";

interface ButtonProps {
  /** An iPhone greys out every file whose type it does not know, as with .ods or .md. It does know these. */
  accept?: "application/zip,image/*";
  /** One file unless it says otherwise. */
  takes?: "files" | "folder";
  gold?: boolean;
  onFiles: (files: File[]) => void;
  children: string;
}

/** A button that opens the browser's file chooser. */
export function FileButton({ accept, takes, gold, onFiles, children }: ButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  function change({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])].map((file) =>
      renamed(file, file.webkitRelativePath || file.name),
    );
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    currentTarget.value = "";
    if (files.length > 0) onFiles(files);
  }
  const folder = takes === "folder" ? { webkitdirectory: true } : {};
  return (
    <>
      <Button kind={gold ? "gold" : "plain"} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={takes === "files"}
        onChange={change}
        {...folder}
      />
    </>
  );
}

interface ZoneProps {
  icon: string;
  text: string;
  /** Gets every file within a dropped folder, each named by its path. */
  onFiles: (files: File[]) => void;
  /** File buttons, since nothing may need dragging. */
  children: ComponentChildren;
}

export function DropZone({ icon, text, onFiles, children }: ZoneProps) {
  const [over, setOver] = useState(false);
  function hover(event: DragEvent) {
    event.preventDefault();
    setOver(event.type === "dragover");
  }
  function drop(event: DragEvent) {
    hover(event);
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    Promise.all(items.map(filesOf)).then((files) => files.length > 0 && onFiles(files.flat()), toastError);
  }
  return (
    <section
      class={classes("stack files-drop", over && "files-over")}
      aria-label={text}
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={drop}
    >
      <Icon of={icon} />
      <p>{text}</p>
      <div class="row centred">{children}</div>
    </section>
  );
}

const renamed = (file: File, name: string): File => new File([file], name, { type: file.type });

async function filesOf(item: DataTransferItem): Promise<File[]> {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return filesIn(entry);
  const file = item.getAsFile();
  return file ? [file] : [];
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [renamed(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is listed in batches, and an empty one ends it.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}
