// Colyseus with schema state, each hand hidden by a StateView.
import { Room, Server } from "@colyseus/core";
import { StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, HAND_SIZE, isSlot, SEATS } from "./workload.mjs";

const Seat = schema({ handCount: "uint8", hand: { array: "uint8", view: true } });
const Table = schema({ seq: "uint32", deckCount: "uint8", discardTop: "uint8", seats: [Seat] });

class CardRoom extends Room {
  maxClients = SEATS;

  onCreate() {
    const { deck, hands } = deal();
    Object.assign(this, { deck, seq: 0, patchRate: null });
    this.state = new Table();
    this.state.deckCount = deck.length;
    for (const hand of hands) {
      const seat = new Seat();
      seat.handCount = HAND_SIZE;
      seat.hand.push(...hand);
      this.state.seats.push(seat);
    }
    this.hands = this.state.seats.map((seat) => seat.hand);
    this.onMessage("play", (client, { slot }) => this.play(client.userData, slot));
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    client.view = new StateView();
    client.view.add(this.state.seats[seat]);
  }

  play(seat, slot) {
    if (!isSlot(slot)) return;
    const discarded = this.hands[seat][slot];
    this.hands[seat][slot] = this.deck.shift();
    this.deck.push(discarded);
    this.state.seq = ++this.seq;
    this.state.discardTop = discarded;
    this.broadcastPatch(); // now, not on the default 50 ms tick
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("cards", CardRoom);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}/`);
