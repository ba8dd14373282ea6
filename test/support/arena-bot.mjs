// A bot that shoots in reading order and notes its process id. Its argument may name a flaw.
import { existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const flaw = process.argv[2];
const say = (fields) => console.log(JSON.stringify(fields));

if (flaw === "starts-once") {
  if (existsSync("started")) process.exit(1);
  writeFileSync("started", "");
}

let [games, shots, columns] = [0, 0, 0];
for await (const line of createInterface({ input: process.stdin })) {
  const { ask, rules } = JSON.parse(line);
  if (rules) [games, shots, columns] = [games + 1, 0, rules.columns];
  if (ask === "name") say({ name: flaw ?? "flawless" });
  if (ask === "fleet")
    say({ ships: flaw === "misplaces" ? [{ size: 1, square: "A1", direction: "vertical" }] : "random" });
  if (ask !== "shot") continue;
  if (flaw === "starts-once") process.exit(1);
  if (flaw === "stalls" && games === 3 && !existsSync("released")) {
    writeFileSync("stalled", "");
    continue;
  }
  const square = `${"ABCDEFGH"[Math.floor(shots / columns)]}${(shots++ % columns) + 1}`;
  say({ square, note: String(process.pid) });
}
