// boardgame.io at its cheapest: no undo, no turns to pass, whole views rather than patches, all in memory.
import { createRequire } from "node:module";
import { deal, isSlot } from "./workload.mjs";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const game = {
  name: "cards",
  disableUndo: true,
  setup: () => ({ ...deal(), discardTop: null }),
  turn: { activePlayers: { all: null } },
  moves: {
    discardAndDraw: {
      client: false,
      move({ G, playerID }, slot) {
        if (!isSlot(slot)) return INVALID_MOVE;
        const hand = G.hands[playerID];
        G.discardTop = hand[slot];
        hand[slot] = G.deck.shift();
        G.deck.push(G.discardTop);
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    handCounts: G.hands.map((hand) => hand.length),
    deckCount: G.deck.length,
    discardTop: G.discardTop,
  }),
};

// `port` goes straight to net.Server.listen, so an object binds loopback only.
const server = Server({ games: [game], origins: [] });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`http://127.0.0.1:${appServer.address().port}/`);
