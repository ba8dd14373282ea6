import { chosenIn, type FieldOption, type FieldView, type FormView } from "../../../app/menus/form.ts";
import { goBack, type MenuScreen } from "../../../app/menus/menu.ts";
import { detailsOf } from "../../../app/menus/opponents.ts";
import { clipped, fitted, type Line, padded, STYLE, wrapped } from "../../../app/words/line.ts";
import { contains, type Key, type Pane, type PaneSize, type Stage } from "../pane.ts";
import { appended, edited, firstVisible, footer, listLines, overlay } from "../widgets.ts";

const WIDTH = 72;
/** Under the fields: enough for every opponent. */
const ABOUT_ROWS = 9;
/** The button, with an empty row on each side. */
const ROWS_AFTER_FIELDS = 3;

/** Some choices and texts, which Enter takes as they stand. */
export class FormStage implements Stage {
  private chosen = 0;
  private drawn?: Pane & { readonly firstField: number };
  /** The options that are in sight under the fields. */
  private listed: readonly FieldOption[] = [];

  constructor(private readonly screen: MenuScreen) {}

  press(key: Key): void {
    const { fields } = this.form;
    const field = fields[this.chosen];
    const step = { up: -1, "S-tab": -1, down: 1, tab: 1 }[key.name];
    if (step) this.chosen = (this.chosen + step + fields.length) % fields.length;
    else if (key.name === "enter") this.screen.send({ type: "submit" });
    else if (key.name === "escape" || (key.name === "q" && field.options)) goBack(this.screen);
    else if (field.options) this.turn(field, { left: -1, right: 1, " ": 1 }[key.name] ?? 0);
    else this.answer(field, edited(field.value, key) ?? field.value);
  }

  paste(text: string): void {
    const field = this.form.fields[this.chosen];
    if (!field.options) this.answer(field, appended(field.value, text));
  }

  click(x: number, y: number): void {
    if (!this.drawn || !contains(this.drawn, x, y)) return;
    const { fields } = this.form;
    const row = y - this.drawn.firstField;
    if (row === fields.length + 1) this.screen.send({ type: "submit" });
    const option = this.listed[row - fields.length - ROWS_AFTER_FIELDS];
    if (option) this.answer(fields[this.chosen], option.value);
    if (!fields[row]) return;
    this.chosen = row;
    this.turn(fields[row], 1);
  }

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  draw(size: PaneSize): Pane[] {
    const { title, subtitle, notice } = this.screen.view();
    const { fields, action, problem = notice } = this.form;
    const width = Math.min(WIDTH, size.width - 4);
    const indent = Math.max(...fields.map(({ label }) => label.length)) + 2;
    const field = fields[this.chosen];
    const head = [padded([], width), ...(subtitle ? [...wrapped(subtitle, width), []] : [])];
    const above: Line[] = [
      ...head,
      ...fields.map((each) => [
        each.label.padEnd(indent),
        ...valueLine(each, each === field, width - indent),
      ]),
      [],
      [" ".repeat(indent), [` Enter: ${action} `, { ...STYLE.accent, inverse: true }]],
      [],
    ];
    const room = Math.max(0, Math.min(ABOUT_ROWS, size.height - 3 - above.length));
    this.listed = problem ? [] : visibleOptions(field, room);
    const below = problem ? wrapped(problem, width, STYLE.bad) : aboutLines(field, this.listed, width, room);
    const lines = [...above, ...Array.from({ length: room }, (_, row) => below[row] ?? [])];
    const box = overlay(title, lines, size);
    this.drawn = { ...box, firstField: box.top + 1 + head.length };
    const hints = [
      ["↑↓", "field"],
      ["←→", "change"],
      ["Enter", action.toLowerCase().split(" ")[0]],
      ["Esc", "back"],
    ] as const;
    return [box, footer([], hints, size)];
  }

  private get form(): FormView {
    return this.screen.view().form as FormView;
  }

  private answer({ name }: FieldView, value: string): void {
    this.screen.send({ type: "answer", name, value });
  }

  private turn(field: FieldView, step: number): void {
    const { options } = field;
    const index = options?.findIndex(({ value }) => value === field.value) ?? 0;
    if (options) this.answer(field, options[(index + step + options.length) % options.length].value);
  }
}

function valueLine(field: FieldView, isChosen: boolean, room: number): Line {
  const { value, placeholder = "" } = field;
  const label = chosenIn(field)?.label;
  if (label)
    return clipped([isChosen ? [`‹ ${label} ›`, STYLE.selected] : [`  ${label}`, STYLE.strong]], room);
  const cursor: Line = isChosen ? [[" ", STYLE.selected]] : [];
  return ["  ", value.slice(4 - room), ...cursor, [value ? "" : placeholder, STYLE.faint]];
}

/** None unless they have more to say than their labels. */
function visibleOptions({ options = [], value }: FieldView, room: number): FieldOption[] {
  const chosen = options.findIndex((option) => option.value === value);
  const first = firstVisible(options.length, chosen, room);
  return options.some(({ about }) => about) ? options.slice(first, first + room) : [];
}

/** The options, and then what the field is for. */
function aboutLines(
  { value, about = "" }: FieldView,
  options: readonly FieldOption[],
  width: number,
  room: number,
): Line[] {
  const explained = wrapped(about, width, STYLE.faint);
  const rows = fitted(
    options.map((option) => [[option.label, STYLE.strong], ...detailsOf(option)]),
    width - 2,
  );
  const chosen = options.findIndex((option) => option.value === value);
  const listed = listLines(rows.length, chosen, room, (index) => padded([" ", ...rows[index]], width - 1));
  const hasGap = listed.length > 0 && listed.length + explained.length < room;
  return [...listed, ...(hasGap ? [[]] : []), ...explained];
}
