import "./styles/base.css";
import "./styles/layout.css";
import "./styles/forced-colours.css";
import "./styles/print.css";
import "./shell/shell.css";
import found from "all:features";
import { render } from "preact";
import { keepFocus } from "./browser/focus";
import { guardTaps } from "./browser/taps";
import { followTranslation } from "./browser/translation";
import { ServerPage } from "./hosting/lazy";
import { JoinPage } from "./lobby/JoinPage";
import { campaignId, seatId } from "./net/address";
import { lazy } from "./shell/lazy";
import { features } from "./shell/registry";
import { Seated } from "./shell/Seated";
import { connection } from "./store/session";
import { followSignOut } from "./store/signOut";
import { Overlays } from "./ui/Dialog";

const Home = lazy(async () => (await import("./lobby/Home")).Home);

followTranslation();
features.push(...found);
guardTaps();
keepFocus();
if (campaignId && seatId) {
  connection.start();
  followSignOut();
}

render(
  <>
    {!campaignId ? (
      location.pathname.endsWith("/server") ? (
        <ServerPage />
      ) : (
        <Home />
      )
    ) : seatId ? (
      <Seated />
    ) : (
      <JoinPage campaign={campaignId} />
    )}
    <Overlays />
  </>,
  document.getElementById("app") ?? document.body,
);
