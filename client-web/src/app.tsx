// Every page but an invite's. main.tsx has run by now.
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/forced-colours.css";
import "./styles/print.css";
import "./shell/shell.css";
import found from "all:features";
import "./main";
import { ServerPage } from "./hosting/lazy";
import { campaignId } from "./net/address";
import { lazy } from "./shell/lazy";
import { features } from "./shell/registry";
import { Seated } from "./shell/Seated";
import { showPage } from "./shell/showPage";
import { connection } from "./store/session";
import { followSignOut } from "./store/signOut";

const Home = lazy(async () => (await import("./lobby/Home")).Home);

features.push(...found);
if (campaignId) {
  connection.start();
  followSignOut();
  showPage(<Seated />);
} else showPage(location.pathname.endsWith("/server") ? <ServerPage /> : <Home />);
