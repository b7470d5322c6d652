// boardgame.io at its cheapest: no undo, no turns to pass, whole views rather than patches, all in memory.
// With --as-it-comes, undo stays on and each move passes the turn.
import { createRequire } from "node:module";
import { deal, isSlot } from "./workload.mjs";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const asItComes = process.argv.includes("--as-it-comes");

const game = {
  name: "cards",
  disableUndo: !asItComes,
  setup: () => ({ ...deal(), discardTop: null }),
  turn: asItComes ? { minMoves: 1, maxMoves: 1 } : { activePlayers: { all: null } },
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
