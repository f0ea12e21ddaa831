// A WebSocket that the arcade polls. It has a bounded queue in each direction.

/** The most bytes that may wait to be sent. */
const MAX_UNSENT = 256 << 10;
/** The most bytes that may wait to be taken. A whole match fits. */
const MAX_ARRIVED = 16 << 20;
/** What a waiting message counts for besides its own bytes. */
const OVERHEAD = 256;

/** Messages, oldest first. */
class Queue {
  /** @type {Uint8Array[]} */
  #messages = [];
  /** About how many bytes of memory they take. */
  size = 0;

  /** @param {Uint8Array} message */
  push(message) {
    this.#messages.push(message);
    this.size += message.length + OVERHEAD;
  }

  /** Takes the oldest message. */
  shift() {
    const message = this.#messages.shift();
    if (message) this.size -= message.length + OVERHEAD;
    return message;
  }
}

export class Socket {
  #onActivity;
  /** @type {WebSocket | undefined} */
  #socket;
  #unsent = new Queue();
  #arrived = new Queue();
  /** Whether the connection has ended, or could not be made. */
  isBroken = false;

  /** @param {() => void} onActivity Is called on a message or a failure. */
  constructor(onActivity) {
    this.#onActivity = onActivity;
  }

  /**
   * Begins to connect, in place of any earlier connection.
   * @param {string} url
   */
  open(url) {
    this.close();
    try {
      this.#socket = new WebSocket(url);
    } catch {
      // Some browsers throw for an address that they forbid.
      return this.#breakOff();
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#flush();
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = this.#breakOff;
    // The server then knows at once that the player has gone.
    addEventListener("pagehide", this.#breakOff);
  }

  /**
   * Sends a message, or keeps it until the connection is open.
   * @param {Uint8Array} bytes
   */
  send(bytes) {
    if (!this.#socket) return;
    this.#unsent.push(bytes);
    const waiting = this.#unsent.size + this.#socket.bufferedAmount;
    if (waiting > MAX_UNSENT) this.#breakOff();
    else this.#flush();
  }

  /** Takes the oldest message that has arrived. */
  take() {
    return this.#arrived.shift();
  }

  /** Closes the connection, and forgets what has arrived. */
  close() {
    this.#release();
    this.#arrived = new Queue();
    this.isBroken = false;
  }

  /** Sends the messages that wait, if the connection is open. */
  #flush() {
    while (this.#socket?.readyState === WebSocket.OPEN) {
      const message = this.#unsent.shift();
      if (!message) return;
      this.#socket.send(message);
    }
  }

  /**
   * Keeps a message until it is taken. The protocol has no text messages.
   * @param {ArrayBuffer | string} data
   */
  #receive(data) {
    const isFull = this.#arrived.size > MAX_ARRIVED;
    if (typeof data === "string" || isFull) return this.#breakOff();
    this.#arrived.push(new Uint8Array(data));
    this.#onActivity();
  }

  /** Ends the connection. What has arrived can still be taken. */
  #breakOff = () => {
    this.#release();
    this.isBroken = true;
    this.#onActivity();
  };

  /** Closes the browser's socket, and stops listening to it. */
  #release() {
    removeEventListener("pagehide", this.#breakOff);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
    this.#unsent = new Queue();
  }
}
