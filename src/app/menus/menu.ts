/** The view model of every screen that is lists, a form, or both. The terminal, text and the browser each draw it once. */
import type { WorkScope } from "../../../machines/app.ts";
import type { Navigation } from "../navigation.ts";
import { ModelScreen, type Screen } from "../screen.ts";
import type { Line, Span } from "../words/line.ts";
import {
  type Answers,
  answersIn,
  type Form,
  type FormIntent,
  type FormView,
  formView,
  type Thumbnail,
} from "./form.ts";

/** Something to press. It leads to another screen, or sends an intent to this one. */
export interface MenuChoice<Intent = unknown> {
  readonly label: string;
  readonly go?: Navigation;
  readonly intent?: Intent;
  readonly icon?: "play" | "next" | "calendar" | "target" | "chart" | "list" | "download" | "bin";
}

/** A further thing to do with an item. */
export interface MenuAction<Intent = unknown> extends MenuChoice<Intent> {
  /** A letter, for the terminal and text. */
  readonly key: string;
  /** For what cannot be undone. */
  readonly confirm?: { readonly question: string; readonly yes: string; readonly no: string };
}

export interface MenuItem<Intent = unknown> extends MenuChoice<Intent> {
  /** Keeps the cursor on the item while the list changes. By default the label. */
  readonly id?: string;
  /** Columns in a terminal, and a second line in a page. */
  readonly details?: readonly Span[];
  readonly thumbnail?: Thumbnail;
  readonly actions?: readonly MenuAction<Intent>[];
}

export interface MenuList<Intent = unknown> {
  readonly title?: string;
  readonly items: readonly MenuItem<Intent>[];
  /** What to say when there are no items. */
  readonly empty?: string;
}

/** A link to pass on, with its QR code as an image's address and as lines of text. */
export interface SharedLink {
  readonly link: string;
  readonly picture: string;
  readonly lines: readonly Line[];
}

export interface MenuView<Intent = unknown> {
  readonly title: string;
  readonly subtitle?: string;
  /** What went wrong, or what was just done. */
  readonly notice?: string;
  readonly share?: SharedLink;
  readonly lists: readonly MenuList<Intent>[];
  /** Only a display that `hasPictures` draws lists and a form together. The others draw the form alone. */
  readonly form?: FormView;
  /** The id of the item that the cursor starts on. */
  readonly focus?: string;
  /** Where Esc leads. By default back. */
  readonly back?: Navigation;
  readonly isHome?: boolean;
}

export type MenuScreen<Intent = unknown> = Screen<MenuView<Intent>, Intent | FormIntent>;

/** Whether there is no screen to go back to. */
export function isFirstScreen({ isHome, back }: MenuView): boolean {
  return !!isHome || back?.type === "quit";
}

export function idOf({ id, label }: MenuItem): string {
  return id ?? label;
}

export function itemsOf({ lists }: MenuView): MenuItem[] {
  return lists.flatMap(({ items }) => items);
}

export function choose(screen: MenuScreen, { go, intent }: MenuChoice): void {
  if (go) screen.go(go);
  else if (intent) screen.send(intent);
}

export function goBack(screen: MenuScreen): void {
  screen.go(screen.view().back ?? { type: "back" });
}

/** A screen around one form. `submit` gets the answers to the fields that are shown, once they pass the form's check. */
export function formScreen(
  scope: Pick<WorkScope, "go" | "signal">,
  page: Omit<MenuView<never>, "form">,
  form: Form,
  earlier: Answers,
  submit: (answers: Answers) => void,
): MenuScreen<never> {
  const answers = { ...earlier };
  return new ModelScreen(
    scope,
    () => ({ ...page, form: formView(form, answers) }),
    (intent: FormIntent, view) => {
      if (intent.type === "answer") answers[intent.name] = intent.value;
      else if (intent.type === "submit" && !view.form.problem) submit(answersIn(view.form));
    },
  );
}
