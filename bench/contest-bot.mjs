// An entrant for the benchmark. Its argument, from 0 to 1, is how often it follows a hit up.
import { createInterface } from "node:readline";

const skill = Number(process.argv[2]);
const reply = (fields) => console.log(JSON.stringify(fields));
let [me, columns, unshot, leads] = ["", 0, [], []];
const nameOf = (cell) => `${String.fromCharCode(65 + Math.floor(cell / columns))}${(cell % columns) + 1}`;

let latest = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const { you, type, ask, player, result, rules } = JSON.parse(line);
  if (you) me = you;
  else if (rules)
    [columns, unshot, leads] = [rules.columns, [...Array(rules.rows * rules.columns).keys()], []];
  else if (type === "shot.answered" && player !== me && result === "hit")
    leads.push(latest - columns, latest + columns, latest - 1, latest + 1);
  else if (ask === "name") reply({ name: "entrant" });
  else if (ask === "fleet") reply({ ships: "random" });
  else if (ask === "shot") {
    leads = leads.filter((cell) => unshot.includes(cell));
    latest =
      leads.length > 0 && Math.random() < skill
        ? leads.pop()
        : unshot[Math.floor(Math.random() * unshot.length)];
    unshot = unshot.filter((cell) => cell !== latest);
    reply({ square: nameOf(latest) });
  }
}
