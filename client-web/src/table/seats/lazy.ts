import { forDm, lazy } from "@/shell/lazy";

export const Invite = lazy(async () => (await import("./Invite")).Invite);
export const OfferToClose = forDm(async () => (await import("./Newcomers")).OfferToClose);
export const SeatsPage = lazy(async () => (await import("./SeatsPage")).SeatsPage);
export const YouPage = lazy(async () => (await import("./YouPage")).YouPage);
export const Claims = lazy(async () => (await import("./Claims")).Claims);
export const Shortcuts = forDm(async () => (await import("./Shortcuts")).Shortcuts);
