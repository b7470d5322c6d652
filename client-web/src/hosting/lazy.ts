import { lazy } from "@/shell/lazy";

export const ServerPage = lazy(async () => (await import("./ServerPage")).ServerPage);
export const SharingDialog = lazy(async () => (await import("./SharingDialog")).SharingDialog);
export const TunnelWarning = lazy(async () => (await import("./TunnelWarning")).TunnelWarning);
