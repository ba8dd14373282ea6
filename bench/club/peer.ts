/** boardgame.io's own server, with its store in memory, and players that speak its protocol directly. */
import type { AddressInfo } from "node:net";
import { WebSocket } from "ws";
import { squareOf } from "../../src/game/board/square.ts";
import { PLAYERS, type Player } from "../../src/game/events.ts";
import { battleshipsGame, requirePeer, sidesOf } from "../boardgame.ts";
import { BothHear, HttpLine, type ReadyGame, type Script } from "./client.ts";

const NAME = "battleships";

/** It sends whole states, because with `deltaState` it is many times slower. */
export async function boardgameServer(): Promise<void> {
  const game = { ...battleshipsGame(), name: NAME, disableUndo: true };
  const server = requirePeer("boardgame.io/server").Server({ games: [game], origins: false });
  const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
  console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}/`);
}

export async function readyPeerGame(port: number, { log, shots }: Script): Promise<ReadyGame> {
  const line = new HttpLine(port);
  const { matchID } = await line.request<{ matchID: string }>(`/games/${NAME}/create`, {
    numPlayers: 2,
    setupData: sidesOf(log),
  });
  const secrets: string[] = [];
  for (const playerID of ["0", "1"]) {
    const seat = await line.request<{ playerCredentials: string }>(`/games/${NAME}/${matchID}/join`, {
      playerID,
      playerName: playerID,
    });
    secrets.push(seat.playerCredentials);
  }
  line.close();
  const both = new BothHear();
  let winner: Player | undefined;
  const synced = both.next();
  const emit = (seat: number, ...values: unknown[]): void =>
    sockets[seat].send(`42/${NAME},${JSON.stringify(values)}`);
  // Socket.IO's frames: 0 opens, 2 is a ping, 40 joins a namespace and 42 is an event.
  const sockets: WebSocket[] = [0, 1].map((seat) =>
    new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
      perMessageDeflate: false,
    }).on("message", (data) => {
      const text = String(data);
      if (text.startsWith("0")) sockets[seat].send(`40/${NAME},`);
      else if (text === "2") sockets[seat].send("3");
      else if (text.startsWith("40")) emit(seat, "sync", matchID, String(seat), secrets[seat], 2);
      else if (!text.startsWith(`42/${NAME},["matchData"`)) {
        const won = /"winner":"(\d)"/.exec(text);
        if (won) winner = PLAYERS[Number(won[1])];
        both.heard();
      }
    }),
  );
  await synced;
  return {
    shoot(index) {
      const seat = PLAYERS.indexOf(shots[index].player);
      const { row, column } = squareOf(shots[index].square);
      const payload = {
        type: "fire",
        args: [row, column],
        playerID: String(seat),
        credentials: secrets[seat],
      };
      emit(seat, "update", { type: "MAKE_MOVE", payload }, index, matchID, String(seat));
      return both.next();
    },
    get winner() {
      return winner;
    },
    close() {
      for (const socket of sockets) socket.terminate();
    },
  };
}
