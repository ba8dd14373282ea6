// A Battleships bot: it shoots all over the board, and then around each hit. Make it better.
import { createInterface } from "node:readline";

const letter = (index) => String.fromCharCode(65 + index);
const nameOf = (row, column) =>
  `${row < 26 ? "" : letter(Math.floor(row / 26) - 1)}${letter(row % 26)}${column + 1}`;
const reply = (fields) => console.log(JSON.stringify(fields));

let [me, board, unshot, leads] = ["", [], [], []];

for await (const line of createInterface({ input: process.stdin })) {
  const { you, type, ask, player, square, result, rules } = JSON.parse(line);
  if (you) me = you;
  else if (type === "game.started") {
    [board, leads] = [[], []];
    for (let row = 0; row < rules.rows; row++) {
      for (let column = 0; column < rules.columns; column++)
        board.push({ row, column, name: nameOf(row, column) });
    }
    unshot = board.map(({ name }) => name);
  } else if (type === "shot.fired" && player === me) {
    unshot = unshot.filter((name) => name !== square);
  } else if (type === "shot.answered" && player !== me && (result === "hit" || result === "close")) {
    const lead = board.find(({ name }) => name === square);
    const isBeside = ({ row, column }) => Math.abs(row - lead.row) + Math.abs(column - lead.column) === 1;
    leads.push(...board.filter(isBeside).map(({ name }) => name));
  } else if (ask === "name") reply({ name: "javascript starter" });
  else if (ask === "fleet") reply({ ships: "random" });
  else if (ask === "shot") {
    leads = leads.filter((name) => unshot.includes(name));
    // Scattered, but the same game every time, which is easier to debug.
    const anywhere = unshot[7919 % unshot.length];
    reply(leads.length > 0 ? { square: leads.at(-1), note: "following a lead" } : { square: anywhere });
  }
}
