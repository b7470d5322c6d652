import "./styles/base.css";
import "./styles/layout.css";
import "./shell/shell.css";
import { render } from "preact";
import { features as found } from "./generated/features";
import { campaignId, seatId } from "./net/address";
import { lazy } from "./shell/lazy";
import { features } from "./shell/registry";
import { Seated } from "./shell/Seated";
import { connection } from "./store/session";
import { Overlays } from "./ui/Dialog";

const Home = lazy(async () => (await import("./lobby/Home")).Home);
const Door = lazy(async () => (await import("./lobby/Door")).Door);

features.push(...found);
if (campaignId && seatId) connection.start();

render(
  <>
    {!campaignId ? <Home /> : seatId ? <Seated /> : <Door campaign={campaignId} />}
    <Overlays />
  </>,
  document.getElementById("app") ?? document.body,
);
