import { type Answers, type Field, type Form, startingValue } from "../../../app/display.ts";
import { type Line, padded, STYLE, wrapped } from "../../../app/words/line.ts";
import { contains, type Key, type Pane, type Size, type Stage } from "../pane.ts";
import { appended, edited, footer, overlay } from "../widgets.ts";

const WIDTH = 64;
const ABOUT_ROWS = 3;

/** Some choices and texts, which Enter takes as they stand. */
export class FormStage implements Stage {
  private readonly answers: Record<string, string>;
  private chosen = 0;
  private drawn?: Pane;

  constructor(
    private readonly form: Form,
    private readonly done: (answers: Answers | "back" | "quit") => void,
  ) {
    this.answers = Object.fromEntries(
      form.fields.map((field) => [field.name, startingValue(field, form.answers)]),
    );
  }

  press(key: Key): void {
    const { fields } = this.form;
    const field = fields[this.chosen];
    const step = { up: -1, "S-tab": -1, down: 1, tab: 1 }[key.name];
    if (step) this.chosen = (this.chosen + step + fields.length) % fields.length;
    else if (key.name === "enter") this.done(this.answers);
    else if (key.name === "escape" || (key.name === "q" && field.options)) this.done("back");
    else if (field.options) this.turn(field, { left: -1, right: 1, " ": 1 }[key.name] ?? 0);
    else this.answers[field.name] = edited(this.answers[field.name], key) ?? this.answers[field.name];
  }

  paste(text: string): void {
    const { name, options } = this.form.fields[this.chosen];
    if (!options) this.answers[name] = appended(this.answers[name], text);
  }

  click(x: number, y: number): void {
    if (!this.drawn || !contains(this.drawn, x, y)) return;
    const row = y - this.drawn.top - 2;
    if (row === this.form.fields.length + 1) this.done(this.answers);
    if (!this.form.fields[row]) return;
    this.chosen = row;
    this.turn(this.form.fields[row], 1);
  }

  interrupt(): void {
    this.done("quit");
  }

  draw(size: Size): Pane[] {
    const { title, fields, action } = this.form;
    const width = Math.min(WIDTH, size.width - 4);
    const indent = Math.max(...fields.map(({ label }) => label.length)) + 2;
    const field = fields[this.chosen];
    const about =
      field.options?.find(([value]) => value === this.answers[field.name])?.[1] ?? field.about ?? "";
    const explained = wrapped(about, width, STYLE.faint);
    const lines: Line[] = [
      padded([], width),
      ...fields.map(
        (each): Line => [
          each.label.padEnd(indent),
          ...this.valueOf(each, each === field, width - indent - 4),
        ],
      ),
      [],
      [" ".repeat(indent), [` Enter: ${action} `, { ...STYLE.accent, inverse: true }]],
      [],
      ...Array.from({ length: ABOUT_ROWS }, (_, row) => explained[row] ?? []),
    ];
    this.drawn = overlay(title, lines, size);
    const hints = [
      ["↑↓", "field"],
      ["←→", "change"],
      ["Enter", action],
      ["Esc", "back"],
    ] as const;
    return [this.drawn, footer([], hints, size)];
  }

  private valueOf({ name, options }: Field, isChosen: boolean, room: number): Line {
    const value = this.answers[name];
    if (!options) return ["  ", value.slice(-room), isChosen ? [" ", STYLE.selected] : ""];
    return isChosen ? [[`‹ ${value} ›`, STYLE.selected]] : [[`  ${value}`, STYLE.strong]];
  }

  private turn({ name, options = [] }: Field, step: number): void {
    const index = options.findIndex(([value]) => value === this.answers[name]);
    if (index >= 0) this.answers[name] = options[(index + step + options.length) % options.length][0];
  }
}
