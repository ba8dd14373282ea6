import type { WorkScope } from "../../machines/app.ts";
import type { Person } from "../coach/people.ts";
import type { Display } from "./display.ts";
import type { SeatFlags } from "./matches/match.ts";
import type { FormIntent, FormView } from "./menus/form.ts";
import type { MenuItem, MenuList, MenuScreen, MenuView } from "./menus/menu.ts";
import type { Platform } from "./platform.ts";

export interface Session {
  readonly platform: Platform;
  readonly display: Display;
  readonly menus: Menus;
  /** The command's flags that apply to every game of the session. */
  readonly flags: SeatFlags;
  readonly club?: ClubScreens;
}

/** Only a session that may visit a club has these, so that no other has to load them. */
export interface ClubScreens {
  /** Whether the person has entered a club, whose lobby is then the home screen. */
  isOpen(): boolean;
  show(scope: Scope): Promise<void>;
  /** The person's unfinished games in every club. */
  games?(): Promise<MenuList<never>>;
}

/** What a screen's work is given. */
export interface Scope extends Session, WorkScope {}

/** The parts of the menus that depend on what a platform can do. The page does not have to carry the terminal's. */
export interface Menus {
  homeItems(person: Person): readonly MenuItem<never>[];
  homeForm?(scope: Scope): { view(): FormView; send(intent: FormIntent): void };
  readonly friends?: MenuView<never>;
  /** The form that the scope's cause asks for. */
  form(scope: Scope): MenuScreen<never>;
}
