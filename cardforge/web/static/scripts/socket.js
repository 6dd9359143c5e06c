// The connection to the server, which comes back by itself.

const CLOSED_FOR_GOOD = 4000;
const CLOSED_FOR_NOW = 4001;
const LONGEST_WAIT = 3000;

/**
 * @param {() => object} hello What is sent first on each connection.
 * @param {(frame: any) => void} receive
 */
export function connect(hello, receive) {
  const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  /** @type {WebSocket} */
  let socket;
  let sent = 0;
  let wait = 200;

  function open() {
    socket = new WebSocket(address);
    socket.onopen = () => {
      sent = 0;
      socket.send(JSON.stringify(hello()));
    };
    socket.onmessage = (event) => {
      const frame = JSON.parse(event.data);
      offline.hidden = true;
      if ("answered" in frame) wait = 200;
      receive(frame);
    };
    socket.onclose = (event) => {
      if (event.code === CLOSED_FOR_GOOD) return;
      offline.hidden = event.code === CLOSED_FOR_NOW;
      setTimeout(open, wait * (0.5 + Math.random() / 2));
      wait = Math.min(2 * wait, LONGEST_WAIT);
    };
  }

  open();
  return {
    /** Nothing is kept to send later, since by then the table may have moved on. @param {object} message */
    send(message) {
      if (socket.readyState !== WebSocket.OPEN) return;
      socket.send(JSON.stringify(message));
      sent += 1;
      document.body.dataset.busy = "";
    },
    /** @param {number} answered */
    noteAnswered(answered) {
      if (answered >= sent) delete document.body.dataset.busy;
    },
  };
}
