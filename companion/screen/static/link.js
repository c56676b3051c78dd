// The connection to the companion. It mends itself after sleep, lost Wi-Fi or a restart.

const SILENCE_MS = 10000;
const RETRY_MS = [200, 500, 1000, 2000];
const ANSWER_MS = 12000;

export class Link {
  /** @type {WebSocket | null} */
  socket = null;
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

  connect() {
    this.drop();
    const socket = (this.socket = new WebSocket(`ws://${location.host}/updates`));
    socket.onclose = () => this.lost();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.failures = 0;
      if (message.audience) {
        socket.send("here");
        this.watch();
      } else {
        this.drop();
      }
      this.onMessage(message);
    };
    this.watch();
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
