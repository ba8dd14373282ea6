/** Menus and forms as a dialogue. */
import { type Answers, type Choice, type Form, type Menu, startingValue } from "../../app/display.ts";
import { wordIn } from "../../app/play/orders.ts";
import { print } from "./output.ts";
import type { Prompt } from "./prompt.ts";

export async function pickByLine(
  { title, items, hints, notice, isHome }: Menu,
  prompt: Prompt,
): Promise<Choice> {
  print(
    "",
    ...(notice ? [notice] : []),
    `${title}:`,
    ...items.map((item, index) => [`${String(index + 1).padStart(3)}  `, ...item]),
  );
  const keys = hints.slice(1).map(([key, action]) => `${key} and a number to ${action}, `);
  for (;;) {
    const line = await prompt.ask(`Type a number, ${keys.join("")}${isHome ? "or quit" : "back or quit"}:`);
    if (line === null || wordIn(line) === "quit") return { index: 0, key: "quit" };
    if (line.trim().toLowerCase() === "back") return { index: 0, key: "back" };
    const [, letter, number] = /^\s*([a-z]?)\s*(\d+)\s*$/.exec(line.toLowerCase()) ?? [];
    const [index, key] = [Number(number) - 1, letter || "enter"];
    if (items[index] && hints.some(([hint]) => hint.toLowerCase() === key)) return { index, key };
    print(`The numbers run from 1 to ${items.length}.`);
  }
}

export async function fillByLine(form: Form, prompt: Prompt): Promise<Answers | "back" | "quit"> {
  const answers: Record<string, string> = {};
  print("", `${form.title}. Enter keeps what is in brackets, and "back" goes back.`);
  for (const field of form.fields) {
    const values = field.options?.map(([value]) => value);
    const kept = startingValue(field, form.answers);
    if (field.about) print(field.about);
    while (answers[field.name] === undefined) {
      const line = await prompt.ask(`${field.label}${values ? ` (${values.join(", ")})` : ""} [${kept}]:`);
      if (line === null || wordIn(line) === "quit") return "quit";
      const typed = line.trim() || kept;
      if (typed.toLowerCase() === "back") return "back";
      const isMeant = (value: string, index: number): boolean =>
        value.startsWith(typed.toLowerCase()) || typed === String(index + 1);
      const meant = values?.filter(isMeant) ?? [typed];
      if (meant.length === 1) answers[field.name] = meant[0];
      else print(`Choose one of ${values?.join(", ")}.`);
    }
  }
  return answers;
}
