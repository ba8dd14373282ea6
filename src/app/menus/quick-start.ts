/** The form on a page's home screen: any kind of game at this device, with a fleet that is already placed. */
import { randomFleet } from "../../game/board/placement.ts";
import type { Rules, Ship } from "../../game/events.ts";
import { placingKey } from "../../game/rule-fields.ts";
import { PRESETS } from "../../game/rules.ts";
import { secureRandom } from "../../referee/secure-random.ts";
import {
  type Arrangement,
  arrangementFor,
  arrangementView,
  forgetArrangement,
  rearranged,
} from "../play/arrangement.ts";
import type { Scope } from "../scope.ts";
import {
  type Answers,
  answersIn,
  answerTo,
  type Field,
  type Form,
  type FormIntent,
  type FormView,
  formView,
} from "./form.ts";
import { FORMS, FRIEND, NAME } from "./game-forms.ts";
import { answersFor, OWN, rulesAnswered } from "./rules-form.ts";

const KIND: Field = {
  name: "kind",
  label: "Against whom",
  look: "tabs",
  options: [
    { value: "computer", label: "Computer" },
    {
      value: "keyboard",
      label: "A friend",
      about: "Two at this device. Each places a fleet in turn, and a curtain hides them between shots.",
    },
    {
      value: "paper",
      label: "On paper",
      about: "For a game at a real table: say what each shot did, and see where to fire next.",
    },
  ],
};

const NAMES = { computer: [NAME], keyboard: [NAME, FRIEND], paper: [] };

const kindIn = (answers: Answers): keyof typeof FORMS => answerTo(KIND, answers) as keyof typeof FORMS;

const ANY_GAME: Form = {
  fields: (answers) => [KIND, ...FORMS[kindIn(answers)].fields(answers), ...NAMES[kindIn(answers)]],
  action: (answers) => FORMS[kindIn(answers)].action(answers),
  check: rulesAnswered,
};

export class QuickStart {
  private answers: Answers;
  private form!: FormView;
  /** While the typed rules are not valid, the board shows the last valid ones. */
  private rules: Rules = PRESETS.classic;
  private readonly fleets = new Map<string, Arrangement>();

  constructor(private readonly scope: Pick<Scope, "platform" | "go">) {
    this.answers = scope.platform.settings.load();
    this.answer({});
  }

  view(): FormView {
    const fleet = kindIn(this.answers) === "computer" ? arrangementView(this.fleet) : undefined;
    return { ...this.form, sea: this.rules, fleet };
  }

  send(intent: FormIntent): void {
    const { settings, drafts } = this.scope.platform;
    if (intent.type === "submit") this.submit();
    else if (intent.type === "arrange")
      this.fleets.set(placingKey(this.rules), rearranged(this.fleet, intent.change, this.draw, drafts));
    else {
      // Rules of one's own start as those that were chosen last.
      const isFirstOwn = intent.name === "rules" && intent.value === OWN && !this.answers.rows;
      const changes = { ...(isFirstOwn && answersFor(this.rules)), [intent.name]: intent.value };
      settings.save(changes);
      this.answer(changes);
    }
  }

  private answer(changes: Answers): void {
    this.answers = { ...this.answers, ...changes };
    this.form = formView(ANY_GAME, this.answers);
    if (!this.form.problem) this.rules = rulesAnswered(this.answers);
  }

  private submit(): void {
    const { problem, fleet } = this.view();
    if (problem || fleet?.clash) return;
    if (fleet) forgetArrangement(this.fleet, this.scope.platform.drafts);
    const answers = answersIn(this.form);
    this.scope.go({ type: "new", kind: answers.kind, answers, place: true, fleet: fleet?.ships });
  }

  /** A fleet that is only looked at is not saved, since it would push an arranged one out of the drafts. */
  private get fleet(): Arrangement {
    const key = placingKey(this.rules);
    const unchanged = { load: this.scope.platform.drafts.load, save() {} };
    const fleet = this.fleets.get(key) ?? arrangementFor("home", this.rules, this.draw, unchanged);
    this.fleets.set(key, fleet);
    return fleet;
  }

  private readonly draw = (): Ship[] => randomFleet(this.rules, secureRandom);
}
