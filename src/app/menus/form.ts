/** A form's view model: its fields with their answers, and what sending it would do. */
import type { Rules } from "../../game/events.ts";
import { asRefusal } from "../../game/refusal.ts";
import type { Waters } from "../maps/scene.ts";
import type { ArrangementView, Rearrangement } from "../play/arrangement.ts";
import { noticeOf } from "../words/notice.ts";

export type Thumbnail = Pick<Waters, "tiles" | "ships" | "marked"> & { readonly aimed?: readonly string[] };

export type Answers = Readonly<Record<string, string>>;

export interface FieldOption {
  readonly value: string;
  readonly label: string;
  readonly about?: string;
  /** A word of warning. */
  readonly tag?: string;
  /** From 0 to 1. */
  readonly strength?: number;
  readonly thumbnail?: Thumbnail;
}

/** One of some options, or without them any text. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly options?: readonly FieldOption[];
  /** How a page shows the options. By default in a drop-down. */
  readonly look?: "cards" | "rows" | "tabs";
  readonly about?: string;
  /** The answer until another is given. By default the first option, or no text. */
  readonly initial?: string;
  readonly placeholder?: string;
  readonly isNumber?: boolean;
  readonly maxLength?: number;
}

export interface FieldView extends Field {
  readonly value: string;
}

export interface FormView {
  readonly fields: readonly FieldView[];
  /** The words on the button that sends it. */
  readonly action: string;
  /** Why it cannot be sent as it is. */
  readonly problem?: string;
  /** The board to draw beside the fields, and a fleet to arrange on it. */
  readonly sea?: Rules;
  readonly fleet?: ArrangementView;
}

export type FormIntent =
  | { readonly type: "answer"; readonly name: string; readonly value: string }
  | { readonly type: "arrange"; readonly change: Rearrangement }
  | { readonly type: "submit" };

export interface Form {
  /** The fields to show for these answers. */
  fields(answers: Answers): readonly Field[];
  action(answers: Answers): string;
  /** Throws the `Refusal` of answers that cannot be sent. */
  check?(answers: Answers): unknown;
}

export function formView(form: Form, given: Answers): FormView {
  const fields = form.fields(given).map((field) => ({ ...field, value: answerTo(field, given) }));
  const answers = answersIn({ fields });
  const view = { fields, action: form.action(answers) };
  try {
    form.check?.(answers);
    return view;
  } catch (error) {
    return { ...view, problem: noticeOf(asRefusal(error)) };
  }
}

export function answersIn({ fields }: Pick<FormView, "fields">): Answers {
  return Object.fromEntries(fields.map(({ name, value }) => [name, value]));
}

/** The earlier answer, if it is still on offer. */
export function answerTo({ name, options, initial }: Field, answers: Answers): string {
  const earlier = answers[name];
  if (!options) return earlier ?? initial ?? "";
  return options.some(({ value }) => value === earlier) ? earlier : (initial ?? options[0].value);
}

export function chosenIn({ options, value }: FieldView): FieldOption | undefined {
  return options?.find((option) => option.value === value);
}

/** An option whose value is its label. */
export function option(value: string, about?: string): FieldOption {
  return { value, label: value, about };
}
