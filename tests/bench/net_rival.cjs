// A trivial card game on boardgame.io, kept in memory. net_speed.py runs it.
// Usage: node net_rival.cjs serve | node net_rival.cjs play PORT TABLES MOVES
const { Server } = require("boardgame.io/server");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

/** @typedef {{hands: number[][], pile: number[]}} Cards */
const SEATS = [0, 1, 2, 3];
const game = {
  name: "cards",
  setup: () => ({
    hands: SEATS.map((seat) => Array.from({ length: 10 }, (_, card) => seat * 10 + card)),
    pile: Array.from({ length: 20 }, (_, card) => 40 + card),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    swap: {
      /** @param {{G: Cards, playerID: string}} context */
      move: ({ G, playerID }) => {
        const hand = G.hands[Number(playerID)];
        G.pile.push(...hand.splice(0, 1));
        hand.push(...G.pile.splice(0, 1));
      },
      client: false,
    },
  },
  /** @param {{G: Cards, playerID: string}} context */
  playerView: ({ G, playerID }) => ({
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : [])),
    pile: G.pile.slice(-1),
  }),
};

async function serve() {
  const server = Server({ games: [game], origins: [] });
  const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
  console.log(`port ${appServer.address().port}`);
}

/** Seats four clients, and gives the means to make so many moves, each heard by all, and to go.
 * @param {string} port @param {string} matchID */
async function seat(port, matchID) {
  let check = () => {};
  const clients = SEATS.map((playerID) => {
    const socketOpts = { transports: ["websocket"], forceNew: true };
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
    const options = { matchID, playerID: String(playerID), debug: false };
    const client = Client({ game, numPlayers: 4, multiplayer, ...options });
    client.subscribe(() => check());
    return client;
  });
  /** @param {typeof clients} some @param {number} number */
  const heard = (some, number) =>
    new Promise((done) => {
      check = () => void (some.every((it) => it.getState()?._stateID === number) && done(null));
      check();
    });
  for (const client of clients) {
    client.start();
    await heard([client], 0);
  }
  let number = 0;
  const move = async (/** @type {number} */ moves) => {
    for (let made = 0; made < moves; made += 1) {
      clients[number % 4].moves.swap();
      await heard(clients, (number += 1));
    }
  };
  return { move, leave: () => clients.forEach((client) => client.stop()) };
}

/** Seats new matches for each `seat` that it reads, and plays them for each `round`.
 * @param {string} port @param {number} count @param {number} moves */
async function play(port, count, moves) {
  /** @type {Awaited<ReturnType<typeof seat>>[]} */
  let tables = [];
  let matches = 0;
  for await (const line of require("node:readline").createInterface({ input: process.stdin })) {
    if (line === "seat") {
      tables.forEach((table) => table.leave());
      const names = Array.from({ length: count }, () => `match${(matches += 1)}`);
      tables = await Promise.all(names.map((name) => seat(port, name)));
    } else {
      await Promise.all(tables.map((table) => table.move(moves)));
    }
    console.log(`done ${line}`);
  }
  process.exit(0);
}

const [mode, port, count, moves] = process.argv.slice(2);
void (mode === "serve" ? serve() : play(port, Number(count), Number(moves)));
