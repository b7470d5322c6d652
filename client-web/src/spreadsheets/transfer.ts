// Spreadsheets between the DM's disk and the server.
import { isZip, startsWith } from "@/files/sniff";
import { upload } from "@/files/upload";
import { askWorker } from "@/files/worker";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { ImportReport, SheetMapping, WorkbookCells } from "@/protocol";
import { download } from "@/ui/share";
import type { WorkbookRequest } from "./workbook.worker";
import workerUrl from "./workbook.worker.ts?worker";

/** What is imported or exported; also the name of its route. */
export type Subject = "spell-list" | "catalogue";
export type Exported = Subject | "test-deck";
export type Mode = "replace" | "merge";

export interface Source {
  name: string;
  /** A text file's own bytes, or a workbook's cells. */
  body: Blob;
  /** Pasted text has no encoding to choose. */
  isPasted?: boolean;
}

const MOST_MEGABYTES = { file: 64, upload: 16 };
const OLD_EXCEL = "\xD0\xCF\x11\xE0";

const askWorkbooks = (request: WorkbookRequest, signal?: AbortSignal) =>
  askWorker<Blob>(workerUrl, request, signal);

function checkSize(file: Blob, megabytes: number): void {
  if (file.size > megabytes * 2 ** 20)
    throw new Error(`This spreadsheet holds more than ${megabytes} MB, which is too much to import.`);
}

/** Spreadsheet programs save XML and HTML too, but a compendium is the server's to read. */
async function isMarkupWorkbook(file: Blob): Promise<boolean> {
  const opening = await file.slice(0, 8192).text();
  const isCompendium = /<(compendium|spells?)[\s>]/i.test(opening);
  return (
    opening.startsWith("<") && !isCompendium && /<(\w+:)?(workbook|document|html|table)[\s>]/i.test(opening)
  );
}

export function pastedSource(text: string): Source {
  const body = new Blob([text], { type: "text/plain; charset=utf-8" });
  return { name: "Pasted text", body, isPasted: true };
}

export async function openSource(file: File, signal: AbortSignal): Promise<Source> {
  checkSize(file, MOST_MEGABYTES.file);
  const isWorkbook =
    (await isZip(file)) || (await startsWith(file, OLD_EXCEL)) || (await isMarkupWorkbook(file));
  // Text is copied, so that what is imported is what was previewed, even if the file is saved again meanwhile.
  const body = isWorkbook
    ? await askWorkbooks({ read: file }, signal)
    : new Blob([await file.arrayBuffer()], {
        type: /\.json$/i.test(file.name) ? "application/json" : "text/plain",
      });
  checkSize(body, MOST_MEGABYTES.upload);
  return { name: file.name, body };
}

export interface Plan {
  subject: Subject;
  source: Source;
  mode: Mode;
  mappings: SheetMapping[];
  /** In place of the one that the server detects. */
  encoding?: string;
}

export const labelledBody = ({ body }: Source, encoding?: string): Blob =>
  encoding ? body.slice(0, body.size, `${body.type}; charset=${encoding}`) : body;

/** Gives the report also when the sheet has problems. */
export function submit(
  plan: Plan,
  action: "preview" | "import",
  onProgress: (share: number) => void,
): Promise<ImportReport> {
  const options = new URLSearchParams({ mode: plan.mode });
  if (action === "preview") options.set("preview", "1");
  if (plan.mappings.length > 0) options.set("mapping", JSON.stringify(plan.mappings));
  return upload(
    "PUT",
    campaignUrl(`api/${plan.subject}?${options}`),
    labelledBody(plan.source, plan.encoding),
    {
      onProgress,
      alsoAccept: 422,
    },
  );
}

/** Only a test deck can be a seat's. */
export const exportAddress = (subject: Exported, format: string, seat?: string): string =>
  campaignUrl(`api/${subject}?format=${format}${seat ? `&of=${seat}` : ""}`);

export async function downloadXlsx(subject: Exported, seat?: string): Promise<void> {
  const cells = await http<WorkbookCells>("GET", exportAddress(subject, "cells", seat));
  download(`${subject}.xlsx`, await askWorkbooks({ write: cells }));
}
