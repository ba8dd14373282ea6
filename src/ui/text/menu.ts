/** Menus and forms as a dialogue. */
import { chosenIn, type FieldOption, type FieldView, type FormView } from "../../app/menus/form.ts";
import {
  choose,
  goBack,
  isFirstScreen,
  itemsOf,
  type MenuAction,
  type MenuScreen,
  type MenuView,
} from "../../app/menus/menu.ts";
import { detailsOf } from "../../app/menus/opponents.ts";
import { type Span, STYLE, tabulated } from "../../app/words/line.ts";
import { wordIn } from "../../game/typed-word.ts";
import { print } from "./output.ts";
import type { Prompt, Question } from "./prompt.ts";

export class MenuDialogue {
  private printed?: MenuView | string;
  /** The fields that have had their answer. */
  private readonly answered = new Set<string>();
  private confirming?: Question;

  constructor(
    prompt: Prompt,
    private readonly screen: MenuScreen,
  ) {
    const { title, subtitle, notice, form } = screen.view();
    if (form)
      print(
        "",
        `${title}. Enter keeps what is in brackets, and "back" goes back.`,
        ...given(subtitle, notice),
      );
    prompt.converse(screen, () => {
      const view = screen.view();
      return this.confirming ?? (view.form ? this.nextField(view.form) : this.pick(view));
    });
  }

  private pick(view: MenuView): Question {
    const items = itemsOf(view);
    if (view !== this.printed) printLists(view);
    this.printed = view;
    const labels = new Map(
      items.flatMap(({ actions = [] }) => actions.map(({ key, label }) => [key, label])),
    );
    const keys = [...labels].map(([key, label]) => `${key} and a number to ${label.toLowerCase()}, `);
    return this.ask(
      `Type a number, ${keys.join("")}${isFirstScreen(view) ? "or quit" : "back or quit"}:`,
      (line) => {
        const [, letter, number] = /^([a-z]?)\s*(\d+)$/.exec(line.toLowerCase()) ?? [];
        const item = items[Number(number) - 1];
        const action = item?.actions?.find(({ key }) => key === letter);
        if (action) this.act(action);
        else if (item && !letter) choose(this.screen, item);
        else
          print(
            items.length > 0 ? `The numbers run from 1 to ${items.length}.` : "There is nothing to choose.",
          );
      },
    );
  }

  private act(action: MenuAction): void {
    if (!action.confirm) return void choose(this.screen, action);
    this.confirming = this.ask(`${action.confirm.question} (yes or no) [no]:`, (line) => {
      this.confirming = undefined;
      if (/^y(es)?$/i.test(line)) choose(this.screen, action);
    });
  }

  /** After the last field the form is sent, or asked again if it has a problem. */
  private nextField(form: FormView): Question | undefined {
    const field = form.fields.find(({ name }) => !this.answered.has(name));
    if (field) return this.askFor(field);
    this.answered.clear();
    if (!form.problem) return void this.screen.send({ type: "submit" });
    print(form.problem);
    return this.askFor(form.fields[0]);
  }

  private askFor(field: FieldView): Question {
    const { name, label, options, about } = field;
    if (name !== this.printed && options)
      print(...tabulated(options.map((option, index) => numbered(index, option.label, detailsOf(option)))));
    else if (name !== this.printed && about) print(about);
    this.printed = name;
    return this.ask(`${label} [${chosenIn(field)?.label ?? field.value}]:`, (line) => {
      const value = line === "" ? field.value : options ? optionMeant(line, options)?.value : line;
      if (value === undefined)
        return print(`Choose one of ${options?.map(({ label }) => label).join(", ")}.`);
      this.answered.add(name);
      this.screen.send({ type: "answer", name, value });
    });
  }

  private ask(text: string, take: (line: string) => void): Question {
    const answer = (line: string | null): void => {
      if (line === null || wordIn(line) === "quit") this.screen.go({ type: "quit" });
      else if (line.trim().toLowerCase() === "back") goBack(this.screen);
      else take(line.trim());
    };
    return { text, answer };
  }
}

function printLists(view: MenuView): void {
  const items = itemsOf(view);
  const lines = tabulated(items.map(({ label, details = [] }, index) => numbered(index, label, details)));
  print(
    "",
    ...given(view.notice),
    `${view.title}:`,
    ...given(view.subtitle, view.share?.link),
    ...(view.share?.lines ?? []),
  );
  for (const { title, items, empty } of view.lists) {
    if (title) print(title);
    if (items.length === 0 && empty) print(empty);
    for (const line of lines.splice(0, items.length)) print(line);
  }
}

function given(...texts: (string | undefined)[]): string[] {
  return texts.flatMap((text) => text || []);
}

function numbered(index: number, label: string, details: readonly Span[]): Span[] {
  return [String(index + 1).padStart(3), [label, STYLE.strong], ...details];
}

/** By its number, its value, or the start of its value or label if that fits no other. */
function optionMeant(line: string, options: readonly FieldOption[]): FieldOption | undefined {
  const typed = line.toLowerCase();
  const exact = options.find(({ value }, index) => typed === value || typed === String(index + 1));
  const begun = options.filter(
    ({ value, label }) => value.startsWith(typed) || label.toLowerCase().startsWith(typed),
  );
  return exact ?? (begun.length === 1 ? begun[0] : undefined);
}
