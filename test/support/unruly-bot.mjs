// A bot that plays properly but for one vice, shown at the third shot of its first life.
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, writeFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

const vice = process.argv[2];
const reformed = existsSync("sinned");
const say = (fields) => console.log(JSON.stringify(fields));
const forever = (descriptor, text) => setInterval(() => process[descriptor].write(text.repeat(20_000)), 1);

const VICES = {
  crash() {
    writeSync(2, "out of cheese\n");
    process.exit(3);
  },
  hang() {},
  garbage: () => console.log("A7, please"),
  endless: () => forever("stdout", "x"),
  flood: () => forever("stdout", "\n"),
  shout: () => forever("stderr", "noise\n"),
  repeat: () => say({ square: "A1" }),
  stray: () => say({ square: "z 9" }),
};

const child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "ignore" });
appendFileSync("pids", `${process.pid}\n${child.pid}\n`);

let [seat, shots] = ["", 0];
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync("heard", `${line}\n`);
  const { you, ask, type, player } = JSON.parse(line);
  if (you) [seat, shots] = [you, 0];
  if (type === "shot.fired" && player === seat) shots++;
  if (ask === "name") say({ name: "=unruly\u001b[2J", unknown: true });
  // Before the reply, which gets it killed.
  if (vice === "armada" && ask === "fleet") writeFileSync("sinned", "");
  if (ask === "fleet")
    say({
      ships: vice === "armada" && !reformed ? [{ size: 4, square: "a1", direction: "vertical" }] : "random",
    });
  if (ask !== "shot") continue;
  if (shots === 2 && VICES[vice] && !reformed) {
    writeFileSync("sinned", "");
    VICES[vice]();
    continue;
  }
  writeSync(2, `thinking about shot ${shots}\n`);
  say({ square: `${"abcd"[shots >> 2]} ${(shots % 4) + 1}`, note: "in reading order" });
}
