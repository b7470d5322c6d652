import { signal } from "@preact/signals";
import type { ServerFrame } from "@/protocol";
import { campaignUrl, seatId, siteRoot } from "./address";
import { reloadIfUpgraded } from "./upgrade";

/** "blocked": HTTP gets through but no socket does. "revoked", "deleted" and "unreadable" are final. */
export type Status = "connecting" | "online" | "offline" | "blocked" | "revoked" | "deleted" | "unreadable";

const PROTOCOL = 1;
const FINAL_CLOSES: Record<number, Status> = { 4401: "revoked", 4410: "deleted" };
/** These share their codes with other closes, so only the first sentence of the reason tells. */
const FINAL_REASONS: Record<string, Status> = {
  "This campaign cannot be read": "unreadable",
  "There is no such campaign on this server": "deleted",
};
const TOO_MANY = 4429;
const ROLE_CHANGED = 4409;

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const WELCOME_WITHIN_MS = 15_000;
const HEARTBEAT_MS = 20_000;
const PONG_WITHIN_MS = 8000;
const PONG_ON_WAKING_WITHIN_MS = 1500;
const KNOCK_WITHIN_MS = 5000;
const REFUSALS_THAT_SHOW_A_BLOCK = 2;

const serverAnswers = (): Promise<boolean> =>
  fetch(new URL("api/server", siteRoot), { signal: AbortSignal.timeout(KNOCK_WITHIN_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** A socket to this campaign that keeps itself open. */
export class Connection {
  readonly status = signal<Status>("connecting");
  private socket: WebSocket | null = null;
  private everOpened = false;
  private everWelcomed = false;
  private failures = 0;
  /** Sockets tried in a row while HTTP was getting through. */
  private refusals = 0;
  private retry: number | undefined;
  private deadline: number | undefined;

  constructor(private readonly receive: (frame: ServerFrame) => void) {}

  start(): void {
    const wake = () => document.hidden || this.wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    addEventListener("pageshow", wake);
    setInterval(() => this.probe(), HEARTBEAT_MS);
    this.open();
  }

  send(frame: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** A socket can look open and be dead, above all after a phone has slept: drop it unless it answers. */
  probe(within = PONG_WITHIN_MS): void {
    if (this.status.peek() !== "online") return;
    this.send({ type: "ping" });
    if (this.deadline === undefined || within < PONG_WITHIN_MS) this.expectWithin(within);
  }

  /** Holds no socket while `work` replaces this browser's key, so that its revocation is not taken as final. */
  async whileRekeying<Result>(work: () => Promise<Result>): Promise<Result> {
    this.drop();
    this.status.value = "offline";
    try {
      return await work();
    } finally {
      this.drop();
      this.open();
    }
  }

  /** Checks the socket if there is one, and otherwise tries again without waiting. */
  wake(): void {
    if (this.retry !== undefined) this.open();
    else this.probe(PONG_ON_WAKING_WITHIN_MS);
  }

  private expectWithin(milliseconds: number | null): void {
    clearTimeout(this.deadline);
    this.deadline = milliseconds === null ? undefined : setTimeout(() => this.lost(), milliseconds);
  }

  private open(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    const socket = new WebSocket(campaignUrl("ws").replace(/^http/, "ws"));
    this.socket = socket;
    this.expectWithin(WELCOME_WITHIN_MS);
    socket.onopen = () => {
      this.everOpened = true;
      this.send({ type: "hello", protocol: PROTOCOL, seat: seatId });
    };
    socket.onmessage = ({ data }) => this.heard(JSON.parse(data));
    socket.onclose = ({ code, reason }) => this.lost(code, reason);
  }

  private heard(frame: ServerFrame): void {
    this.expectWithin(null);
    if (frame.type === "welcome") {
      if (this.everWelcomed) reloadIfUpgraded();
      this.everWelcomed = true;
      this.failures = 0;
      this.refusals = 0;
    }
    this.receive(frame);
    if (frame.type === "welcome") this.status.value = "online";
  }

  private drop(): void {
    this.expectWithin(null);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
  }

  private lost(code = 0, reason = ""): void {
    this.drop();
    const final = FINAL_REASONS[reason.split(".")[0] ?? ""] ?? FINAL_CLOSES[code];
    if (final) {
      this.status.value = final;
      return;
    }
    if (this.status.peek() !== "blocked") this.status.value = "offline";
    this.failures++;
    this.retry = setTimeout(() => (this.failures > 1 ? this.knock() : this.open()), this.pause(code));
  }

  /** Browsers hold back each new socket after one has failed, Firefox by up to a minute: so try HTTP first. */
  private async knock(): Promise<void> {
    const turn = this.retry;
    const answered = await serverAnswers();
    if (this.retry !== turn) return;
    if (!answered) {
      this.refusals = 0;
      this.lost();
      return;
    }
    if (++this.refusals >= REFUSALS_THAT_SHOW_A_BLOCK) this.diagnose();
    this.open();
  }

  /** Jittered, so that a restarted server is not met by everyone at once. */
  private pause(code: number): number {
    if (code === ROLE_CHANGED) return 0;
    const growing = Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), LONGEST_RETRY_MS);
    return (code === TOO_MANY ? LONGEST_RETRY_MS * 2 : growing) * (0.5 + Math.random() / 2);
  }

  /** Script cannot see why a server that is there takes no socket: something is in the way, or it is newer. */
  private diagnose(): void {
    if (!this.everOpened) this.status.value = "blocked";
    reloadIfUpgraded();
  }
}
