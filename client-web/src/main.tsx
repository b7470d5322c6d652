// All that an invite needs, so that a slow phone shows it soon. The rest is app.tsx, which the page only names.
import { keepFocus } from "./browser/focus";
import { guardTaps } from "./browser/taps";
import { followTranslation } from "./browser/translation";
import { showVisit } from "./lobby/JoinPage";
import { visiting } from "./lobby/visit";
import { appAddress } from "./net/upgrade";
import { SplashPage } from "./shell/SplashPage";
import { showPage } from "./shell/showPage";

followTranslation();
guardTaps();
keepFocus();

if (visiting) showVisit(visiting);
else
  import(appAddress()).catch(() =>
    showPage(
      <SplashPage title="The table could not be fetched" text="Check your connection, then reload." />,
    ),
  );
