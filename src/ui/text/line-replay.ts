import { waitFor } from "xstate";
import { replayScene, viewerInWords } from "../../app/maps/scene.ts";
import { botHeatAt } from "../../app/replay/bot-heat.ts";
import {
  changeLines,
  eventLine,
  faultLines,
  phaseItems,
  remarkLines,
  replayHelp,
  rowLine,
} from "../../app/replay/replay-words.ts";
import { reviewLines } from "../../app/review/review-lines.ts";
import { personOf } from "../../app/review/review-presenter.ts";
import { flowed, type Line } from "../../app/words/line.ts";
import { noticeOf } from "../../app/words/notice.ts";
import { basisInWords, PERCENT_TITLE } from "../../app/words/odds-words.ts";
import { Narrator } from "../../app/words/words.ts";
import { execute, needsGrades, needsReview, whyNoAdvice } from "../../debugger/commands.ts";
import type { Debugger } from "../../debugger/debugger.ts";
import { Refusal } from "../../game/refusal.ts";
import { sentence } from "../../game/text.ts";
import { THOROUGH } from "../../odds/odds.ts";
import { gradeWithProgress, reviewWithProgress } from "./grading-progress.ts";
import { lessonIn, lessonNumbered, positionLines } from "./lesson-position.ts";
import { heatLines, mapLines, sceneLines, sideBySide } from "./maps.ts";
import { outputWidth, print, printJson } from "./output.ts";
import type { Prompt } from "./prompt.ts";

const UNWRAPPED = 4000;

/** The debugger as a dialogue. It returns when the debugger is closed or forked. */
export async function replayByLine(session: Debugger, prompt: Prompt): Promise<void> {
  const { modes } = session;
  let shown = "";
  const showIfMoved = (): void => {
    const place = `${session.replacements} ${session.cursor} ${session.viewer} ${session.showsOdds} ${session.showsHeat}`;
    if (place !== shown) print(...momentLines(session));
    shown = place;
  };

  print('Type next, prev, goto N or break CONDITION; "help" lists the rest.');
  showIfMoved();
  if (session.cursor < session.events.length - 1) print(...faultLines(session, UNWRAPPED));
  modes.subscribe(showIfMoved);
  while (modes.getSnapshot().status === "active") {
    const line = await prompt.ask("replay>");
    // With nothing more to read, a live game is still watched to its end.
    if (line === null && session.options.following) await waitFor(modes, () => isSettled(session));
    const word = line?.trim().toLowerCase();
    const lesson = lessonIn(word ?? "");
    const withheld = whyNoAdvice(session, word ?? "");
    if (withheld) print(withheld);
    else if (word === "help" || word === "?") print(...replayHelp(false));
    else if (word === "review")
      print(
        ...reviewLines(
          await reviewWithProgress(session.grading),
          personOf(session.moment.state),
          outputWidth(),
        ),
      );
    else if (lesson !== undefined) await goToLesson(session, lesson);
    else if (word === "list") {
      await gradeWithProgress(session.grading);
      print(...session.rows.map((row) => rowLine(session, row, outputWidth())));
    } else if (word === "event") {
      printJson(session.moment.event);
      print(...changeLines(session));
    } else {
      if (needsGrades(session, line ?? "quit")) await gradeWithProgress(session.grading);
      if (needsReview(session, line ?? "quit")) await reviewWithProgress(session.grading);
      const remark = execute(session, line ?? "quit");
      showIfMoved();
      if (remark) print(remark);
      await waitFor(modes, ({ value, context }) => value !== "playing" || context.cursor === context.last);
    }
  }
}

async function goToLesson(session: Debugger, number: number): Promise<void> {
  const review = await reviewWithProgress(session.grading);
  try {
    const lesson = lessonNumbered(number, review, personOf(review.game));
    session.seek(lesson.seq);
    print("", ...positionLines(lesson, review, session.events, outputWidth()));
  } catch (error) {
    print(noticeOf(error));
  }
}

function isSettled({ timeline, fault }: Debugger): boolean {
  return fault !== undefined || timeline[timeline.length - 1].state.winner !== null;
}

function momentLines(session: Debugger): Line[] {
  const { moment, cursor, events, viewer } = session;
  const { state } = moment;
  return [
    [],
    [
      `Event ${cursor} of ${events.length - 1}, ${viewerInWords(viewer)}: `,
      ...eventLine({ ...moment, event: { ...moment.event, note: undefined } }, new Narrator(state)),
    ],
    ...remarkLines(session, UNWRAPPED),
    ...flowed(phaseItems(state.phase), outputWidth(), " "),
    ...sceneLines(replayScene(state, viewer), state.rules, outputWidth()),
    ...(botHeatLines(session) ?? (session.showsOdds ? oddsLines(session) : [])),
    ...(cursor === events.length - 1 ? faultLines(session, UNWRAPPED) : []),
  ];
}

function botHeatLines({ showsHeat, timeline, cursor, moment }: Debugger): Line[] | undefined {
  const found = showsHeat ? botHeatAt(timeline, cursor) : undefined;
  if (!found) return undefined;
  const [own, truth] = found.maps.map(({ title, heat }) =>
    mapLines(title, { tiles: found.tiles, heat }, moment.state.rules, Number.POSITIVE_INFINITY),
  );
  return sideBySide(own, truth, outputWidth());
}

function oddsLines(session: Debugger): Line[] {
  const { player, odds } = session.odds(THOROUGH);
  const { rules, sides } = session.moment.state;
  if (odds instanceof Refusal) return [[sentence(odds.message)]];
  return [
    ...heatLines(`${PERCENT_TITLE}, for ${player}`, sides[player].radar, odds, rules),
    [basisInWords(odds)],
  ];
}
