/** The server's "no", or the lack of a server. Its message is a sentence for the user. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

type Method = "GET" | "POST" | "PUT" | "DELETE";

/** One HTTP call. A Blob is sent as it is, any other body as JSON. Throws a Refusal. */
export async function http<Answer = void>(method: Method, url: URL | string, body?: object): Promise<Answer> {
  // cloudflared can turn a request with no body into a chunked one, which the server refuses.
  const sent = method === "GET" ? undefined : (body ?? {});
  const raw = sent === undefined || sent instanceof Blob;
  const response = await fetch(url, {
    method,
    body: raw ? sent : JSON.stringify(sent),
    headers: raw ? undefined : { "Content-Type": "application/json" },
  }).catch(() => {
    throw new Refusal("offline", "The server can't be reached. Check your connection and try again.");
  });
  if (response.status === 204) return undefined as Answer;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Refusal(
    answer?.code ?? "offline",
    answer?.message ?? "The server isn't answering. Try again soon.",
  );
}
