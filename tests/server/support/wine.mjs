// What differs when `./run test windows` puts asterism.exe under Wine in the binary's place.
import { userInfo } from "node:os";

export const underWine = Boolean(process.env.ASTERISM_UNDER_WINE);

/** A test's options, for one that needs LD_PRELOAD, /proc, a test build, or the users, rights and signals of POSIX. */
export const posixOnly = { skip: underWine && "not on Windows" };

/** Wine makes a console's Ctrl-C of SIGINT, and dies of SIGTERM. */
export const stopSignal = (signal) => (underWine && signal === "SIGTERM" ? "SIGINT" : signal);

/** Wine shows our root folder as a drive. */
export const withOurPaths = (text) => (underWine ? text.replaceAll("Z:\\", "/").replaceAll("\\", "/") : text);

export const wineAppData =
  underWine && `${process.env.WINEPREFIX}/drive_c/users/${userInfo().username}/AppData/Local`;
