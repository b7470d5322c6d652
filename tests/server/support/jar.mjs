// Keeps cookies as a browser does: by name and path, and for every port of a host alike.
export class Jar {
  #cookies = new Map();

  /** `server` is where requests go unless they name another. */
  constructor(server) {
    this.server = server;
  }

  get size() {
    return this.#cookies.size;
  }

  get(name) {
    return [...this.#cookies.values()].find((cookie) => cookie.name === name)?.value;
  }

  get headers() {
    return this.#headersFor("/");
  }

  #headersFor(path) {
    const sent = [...this.#cookies.values()].filter((cookie) => path.startsWith(cookie.path));
    return { cookie: sent.map(({ name, value }) => `${name}=${value}`).join("; ") };
  }

  async http(method, path, { server = this.server, headers, ...options } = {}) {
    const answer = await server.http(method, path, {
      ...options,
      headers: { ...this.#headersFor(path), ...headers },
    });
    for (const line of answer.headers["set-cookie"] ?? []) {
      const [, name, value, path] = line.match(/^([^=]+)=([^;]*); Path=([^;]+)/);
      if (line.includes("Max-Age=0")) this.#cookies.delete(name + path);
      else this.#cookies.set(name + path, { name, value, path });
    }
    return answer;
  }

  logIn({ campaign, key }, headers) {
    return this.http("POST", campaign.api("login"), { server: campaign.server, body: { key }, headers });
  }

  async campaigns() {
    return (await this.http("GET", "/api/server")).json.campaigns;
  }
}
