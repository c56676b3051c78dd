// The connection to the companion. It mends itself after sleep, lost Wi-Fi or a restart.
//
// It begins by polling, and changes to a WebSocket once that has carried a message. Some iPhones cannot open one
// to a numeric address, and Firefox waits longer after each one that fails, up to a minute.

const SILENCE_MS = 10000;
const RETRY_MS = [200, 500, 1000, 2000];
const ANSWER_MS = 12000;

export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Link {
  name = randomId();
  /** @type {WebSocket | null} */
  socket = null;
  polling = 0; // changes whenever the polls under way are no longer wanted
  timer = 0;
  failures = 0;

  /**
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(onMessage, onLost) {
    this.onMessage = onMessage;
    this.onLost = onLost;
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.lost());
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
  }

  async connect() {
    this.drop();
    this.watch();
    for (let afresh = true, polling = this.polling; polling === this.polling; afresh = false) {
      const message = /** @type {Answer & Message} */ (await post("/updates", { page: this.name, afresh }));
      if (polling !== this.polling) return;
      if (message.refused) return this.lost();
      if (afresh && message.audience) this.openSocket();
      this.receive(message);
    }
  }

  openSocket() {
    try {
      const socket = (this.socket = new WebSocket(`ws://${location.host}/updates?page=${this.name}`));
      socket.onmessage = ({ data }) => {
        this.polling++;
        socket.onclose = () => this.lost();
        socket.send("here");
        this.receive(JSON.parse(data));
      };
    } catch {
      // The polls go on.
    }
  }

  /** @param {Message} message */
  receive(message) {
    this.failures = 0;
    if (message.audience) this.watch();
    else this.drop();
    this.onMessage(message);
  }

  // A dead Wi-Fi link closes nothing: the only sign is that the heartbeat stops.
  watch() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(), SILENCE_MS);
  }

  lost() {
    this.drop();
    this.onLost();
    this.timer = setTimeout(() => this.connect(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
  }

  drop() {
    clearTimeout(this.timer);
    this.polling++;
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }
}

/**
 * Resolves to the companion's answer, which has `refused` if it did not go through.
 * @param {string} path
 * @returns {Promise<Answer>}
 */
export async function post(path, body = {}, tries = 1) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_MS);
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify(body), signal: patience.signal });
    return await response.json();
  } catch {
    if (tries > 1 && !patience.signal.aborted) return post(path, body, tries - 1);
    return { refused: "The companion cannot be reached." };
  } finally {
    clearTimeout(timer);
  }
}
