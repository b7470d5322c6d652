// All that an invite needs, so that a slow phone shows it soon. The rest is app.tsx, which the page only names.
import { keepFocus } from "./browser/focus";
import { guardTaps } from "./browser/taps";
import { followTranslation } from "./browser/translation";
import { JoinPage } from "./lobby/JoinPage";
import { campaignId, seatId } from "./net/address";
import { appAddress } from "./net/upgrade";
import { SplashPage } from "./shell/SplashPage";
import { showPage } from "./shell/showPage";

followTranslation();
guardTaps();
keepFocus();

if (campaignId && !seatId) showPage(<JoinPage campaign={campaignId} />);
else
  import(appAddress()).catch(() =>
    showPage(
      <SplashPage title="The table could not be fetched" text="Check your connection, then reload." />,
    ),
  );
