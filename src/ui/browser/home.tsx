/** The first screen: a fleet that is ready to sail, and the way to everything else. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Answers, type Field, startingValue } from "../../app/display.ts";
import { FIRST, FRIEND, MEMORY, NAME, OPPONENT, RULES } from "../../app/menus/menus.ts";
import { answersFor, OWN, ownRuleFields, rulesAnswered } from "../../app/menus/own-rules.ts";
import type { Navigation } from "../../app/navigation.ts";
import type { Settings } from "../../app/platform.ts";
import {
  arrangementFor,
  arrangementView,
  forgetArrangement,
  type Rearrangement,
  rearranged,
} from "../../app/play/arrangement.ts";
import { rulesInWords } from "../../app/words/words.ts";
import { randomFleet } from "../../game/board/placement.ts";
import { openWater } from "../../game/board/tiles.ts";
import type { Rules, Ship } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { sentence } from "../../game/text.ts";
import { secureRandom } from "../../referee/secure-random.ts";
import { Icon, type IconName } from "./artwork.tsx";
import { Board } from "./board.tsx";
import { Button, Input, Say, Segments, Select } from "./controls.tsx";
import { useRedraw } from "./hooks.ts";
import { Layout } from "./layout.tsx";
import { PlacingBoard } from "./placing.tsx";

export interface HomeProps {
  readonly answers: Answers;
  readonly notice?: string;
  readonly unfinished?: { readonly file: string; readonly words: string };
  /** Whether the page comes from a host. */
  readonly offersJoin: boolean;
  readonly drafts: Settings;
  remember(answers: Answers): void;
  go(next: Navigation): void;
  open(file: File): void;
  switchTheme(): void;
}

const KINDS = [
  ["computer", "Computer"],
  ["keyboard", "A friend"],
  ["paper", "On paper"],
] as const;

const ABOUT: Readonly<Record<string, string>> = {
  keyboard: "Two at this device. Each places a fleet in turn, and a curtain hides them between shots.",
  paper: "For a game at a real table: say what each shot did, and see where to fire next.",
};

const ELSEWHERE: readonly (readonly [IconName, string, Navigation])[] = [
  ["calendar", "Daily game", { type: "daily" }],
  ["target", "Train", { type: "train" }],
  ["chart", "Stats", { type: "stats" }],
  ["list", "Past games", { type: "browse" }],
];

export function Home(props: HomeProps): JSX.Element {
  const { notice, unfinished, go } = props;
  const redraw = useRedraw();
  const [answers, setAnswers] = useState(props.answers);
  const kind = startingValue({ name: "kind", label: "", options: KINDS }, answers);
  const asked = useMemo(
    () => rulesAnswered(answers),
    [answers.rules, JSON.stringify(ownRuleFields(answers).map(({ name }) => answers[name]))],
  );
  // While the rules are being mended, the board keeps the last that worked.
  const [last] = useState({ rules: rulesAnswered({}) as Rules });
  if (!(asked instanceof Refusal)) last.rules = asked;
  const { rules } = last;
  const draw = (): Ship[] => randomFleet(rules, secureRandom);
  const kept = useMemo(() => ({ fleet: arrangementFor("home", rules, draw, props.drafts) }), [rules]);
  const fleet = arrangementView(kept.fleet);
  const arrange = (change: Rearrangement): void => {
    kept.fleet = rearranged(kept.fleet, change, draw, props.drafts);
    redraw();
  };

  const answer = (name: string, value: string): void => {
    const start = name === "rules" && value === OWN && !answers.rows ? answersFor(rules) : {};
    const changes = { ...start, [name]: value };
    setAnswers({ ...answers, ...changes });
    props.remember(changes);
  };
  const ask = (field: Field, inWords = false): JSX.Element => {
    const { name, label, options } = field;
    const common = {
      label,
      value: startingValue(field, answers),
      onChange: (value: string) => answer(name, value),
    };
    const worded = options?.map(([value, about]): [string, string] => [value, (inWords && about) || value]);
    if (worded) return <Select key={name} {...common} options={worded} />;
    const isNumber = ["rows", "columns", "shots"].includes(name);
    return (
      <Input
        key={name}
        {...common}
        isNumber={isNumber}
        placeholder={isNumber ? field.about : undefined}
        maxLength={name === "fleet" ? 400 : 60}
      />
    );
  };
  const opponent = startingValue(OPPONENT, answers);
  const isComputer = kind === "computer";

  return (
    <Layout
      title="battle"
      subtitle="Battleships, with a coach"
      kind="single home"
      tools={<Button icon="theme" name="Light or dark" kind="quiet" onClick={props.switchTheme} />}
    >
      {(notice || unfinished) && (
        <div class="top">
          <div role="alert">
            <Say text={notice} tone="notice" />
          </div>
          {unfinished && (
            <Button icon="play" takesFocus onClick={() => go({ type: "resume", file: unfinished.file })}>
              Continue <Say text={unfinished.words} tone="faint" />
            </Button>
          )}
        </div>
      )}
      {isComputer ? (
        <PlacingBoard fleet={fleet} title="Your fleet" arrange={arrange} />
      ) : (
        <div class="placing">
          <Board title="Open water" rules={rules} tiles={openWater(rules)} ships={[]} marked={[]} />
          <div class="under">
            <Say text={ABOUT[kind]} tone="faint" />
          </div>
        </div>
      )}
      <div class="panel">
        <Button
          kind="primary"
          takesFocus={!unfinished}
          isOff={asked instanceof Refusal || (isComputer && !!fleet.clash)}
          onClick={() => {
            if (isComputer) forgetArrangement(kept.fleet, props.drafts);
            go({
              type: "new",
              kind,
              answers: { ...answers, opponent },
              place: true,
              fleet: isComputer ? fleet.ships : undefined,
            });
          }}
        >
          {isComputer ? `Play against ${opponent}` : kind === "paper" ? "Advise me" : "Play"}
        </Button>
        <Segments
          label="Against whom"
          value={kind}
          options={KINDS}
          onChange={(value) => answer("kind", value)}
        />
        <div class="fields">
          {ask({ ...RULES, options: [...(RULES.options ?? []), [OWN]] })}
          {isComputer && ask(OPPONENT)}
          {isComputer && ask(FIRST)}
          {isComputer && opponent === "expert" && ask(MEMORY)}
          {kind !== "paper" && ask(NAME)}
          {kind === "keyboard" && ask(FRIEND)}
        </div>
        <div role="status">
          {asked instanceof Refusal ? (
            <Say text={sentence(asked.message)} tone="bad" />
          ) : (
            <Say text={`${rules.rows}x${rules.columns}. ${rulesInWords(rules)}`} tone="faint" />
          )}
          {isComputer && (
            <Say
              text={`${opponent}: ${OPPONENT.options?.find(([name]) => name === opponent)?.[1]}`}
              tone="faint"
            />
          )}
        </div>
        {answers.rules === OWN && (
          <div class="fields own">{ownRuleFields(answers).map((field) => ask(field, true))}</div>
        )}
        <nav aria-label="More">
          {ELSEWHERE.map(([icon, label, next]) => (
            <Button key={label} icon={icon} onClick={() => go(next)}>
              {label}
            </Button>
          ))}
          <OpenFile open={props.open} />
          {props.offersJoin && (
            <Button icon="next" onClick={() => go({ type: "choose", kind: "join" })}>
              Join the host
            </Button>
          )}
        </nav>
      </div>
    </Layout>
  );
}

function OpenFile({ open }: Pick<HomeProps, "open">): JSX.Element {
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) open(file);
    currentTarget.value = "";
  };
  return (
    <label class="button">
      <Icon name="open" />
      Open a log
      <input type="file" class="unseen" onChange={take} />
    </label>
  );
}
