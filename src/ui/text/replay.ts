import { viewerInWords } from "../../app/maps/scene.ts";
import { replayHelp } from "../../app/replay/help.ts";
import { laterLines, stateLine, whyLines } from "../../app/replay/machine-words.ts";
import type { ReplayScreen } from "../../app/replay/replay-screen.ts";
import type { ReplayView } from "../../app/replay/replay-view.ts";
import { changeLines, isAtEnd, phaseItems, remarkLines, rowLine } from "../../app/replay/replay-words.ts";
import { reviewLines } from "../../app/review/review-lines.ts";
import { personOf } from "../../app/review/review-presenter.ts";
import { flowed, type Line } from "../../app/words/line.ts";
import { basisInWords, PERCENT_TITLE } from "../../app/words/odds-words.ts";
import { formatJson, plural } from "../../game/text.ts";
import { chartLines } from "../chart-lines.ts";
import { lessonIn, lessonLines } from "./lesson-position.ts";
import { heatLines, mapLines, sceneLines, sideBySide } from "./maps.ts";
import { outputWidth, print } from "./output.ts";
import { type Progress, reviewProgress } from "./progress.ts";
import type { Prompt } from "./prompt.ts";

const UNWRAPPED = 4000;
const MORE_STATE = 'To open a part with ▸, give its path, as in "state sides.p1".';

/** The debugger as a dialogue. */
export function replayByLine(screen: ReplayScreen, prompt: Prompt): void {
  let [shown, isAnswerDue] = ["", false];
  let progress: Progress | undefined;
  const answer = (line: string | null): void => {
    isAnswerDue = true;
    screen.send({ type: "command", line: line ?? "quit" });
  };

  print('Type next, prev, goto N or break CONDITION; "help" lists the rest.');
  prompt.converse(screen, () => {
    const view = screen.view();
    if (view.isWaiting) {
      progress ??= reviewProgress();
      return void progress.reach(Math.floor(100 * view.reviewProgress));
    }
    progress = void progress?.stop();
    const place = [view.edition, view.step.event.seq, view.viewer, view.showsOdds, view.showsHeat].join();
    if (place !== shown) print(...stepLines(view), ...(!shown || isAtEnd(view) ? damageLines(view) : []));
    if (isAnswerDue)
      for (const line of [...topicLines(view), ...(view.remark ? [view.remark] : [])]) print(line);
    [shown, isAnswerDue] = [place, false];
    // With nothing more to read, a live game is still watched to its end.
    const isLive = view.isFollowing && !view.damage && !view.timeline.at(-1)?.state.winner;
    if ((view.isPlaying && !isAtEnd(view)) || (isLive && prompt.next === null)) return undefined;
    return { text: "replay>", answer };
  });
}

function stepLines(view: ReplayView): Line[] {
  const { step, timeline, viewer, caption, boards } = view;
  const { event, state } = step;
  return [
    [],
    [`Event ${event.seq} of ${timeline.length - 1}, ${viewerInWords(viewer)}: ${caption.told}`],
    ...remarkLines(view, UNWRAPPED),
    ...flowed(phaseItems(state.phase), outputWidth(), " "),
    ...sceneLines(boards, state.rules, outputWidth()),
    ...heatMapLines(view),
  ];
}

function damageLines({ damage }: ReplayView): Line[] {
  if (!damage) return [];
  const more = `"lines" lists the ${plural(damage.count - 1, "line")} after it. To mend the log, use skip, replace or insert.`;
  return [...whyLines(damage.why, UNWRAPPED), ...(damage.count > 1 ? [[more]] : [])];
}

function heatMapLines({ botHeat, odds, step: { state } }: ReplayView): Line[] {
  if (botHeat) {
    const [own, truth] = botHeat.maps.map(({ title, heat }) =>
      mapLines(title, { tiles: botHeat.tiles, heat }, state.rules, Number.POSITIVE_INFINITY),
    );
    return sideBySide(own, truth, outputWidth());
  }
  if (!odds?.odds) return odds?.refusal ? [[odds.refusal]] : [];
  const title = `${PERCENT_TITLE}, for ${odds.player}`;
  return [
    ...heatLines(title, state.sides[odds.player].radar, odds.odds, state.rules),
    [basisInWords(odds.odds)],
  ];
}

function topicLines(view: ReplayView): Line[] {
  const { topic, machine, tried, damage, review, list, timeline, step } = view;
  const [width, you, lesson] = [outputWidth(), personOf(step.state), lessonIn(topic ?? "")];
  if (machine?.pane === "chart") return [...chartLines(machine.chart), [machine.chart.caption]];
  if (machine?.pane === "why") return machine.why.flatMap((why) => whyLines(why, UNWRAPPED));
  if (machine?.pane === "state")
    return [
      ...machine.state.map(stateLine),
      ...(machine.state.some(({ isOpen }) => isOpen === false) ? [[MORE_STATE]] : []),
    ];
  if (tried && topic === "try") return whyLines(tried, UNWRAPPED);
  if (damage && topic === "lines") return laterLines(damage, view.mostLines);
  if (topic === "help") return replayHelp(false);
  if (topic === "event") return [[formatJson(step.event)], ...changeLines(view)];
  if (topic === "list")
    return Array.from({ length: list.count }, (_, index) =>
      rowLine(list.rowAt(index), width, timeline.length - 1),
    );
  if (review && topic === "review") return reviewLines(review, you, width);
  if (review && lesson)
    return [
      [],
      ...lessonLines(
        lesson,
        review,
        timeline.map(({ event }) => event),
        you,
      ),
    ];
  return [];
}
