/**
 * A statechart in characters. The states stand in a row, with their loops above them. An arrow to the next state is
 * straight, and any other runs in a lane below.
 */
import type { ChartArrow, ChartView } from "../app/replay/machine-view.ts";
import { type Line, type Span, STYLE, type Style } from "../app/words/line.ts";
import { clamp } from "../game/numbers.ts";
import { PHASES, type Phase } from "../game/state.ts";

type Point = readonly [x: number, y: number];

interface StateBox {
  readonly left: number;
  readonly right: number;
}

/** The sides of a cell that a line leaves by are bits. Each sum of them has its character. */
const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
const THIN = " │││─╯╮┤─╰╭├─┴┬┼";
const THICK = " ┃┃┃━┛┓┫━┗┏┣━┻┳╋";
/** The corners and edges of a state, and then where a line leaves it by the top, the bottom and the right. */
const FRAMES = { usual: "╭╮╰╯─│┴┬├", current: "╔╗╚╝═║╧╤╟" };

class Canvas {
  readonly rows: Span[][] = [];

  write(x: number, y: number, text: string, style: Style = STYLE.plain): void {
    while (this.rows.length <= y) this.rows.push([]);
    const row = this.rows[y];
    while (row.length < x) row.push(" ");
    for (const [offset, glyph] of [...text].entries()) row[x + offset] = [glyph, style];
  }

  /** Lines that are drawn together join where they meet. Their two ends are left to the states. */
  trace(paths: readonly (readonly Point[])[], isTaken: boolean): void {
    const cells = new Map<string, number>();
    const join = (x: number, y: number, side: number): void =>
      void cells.set(`${x} ${y}`, (cells.get(`${x} ${y}`) ?? 0) | side);
    for (const path of paths) {
      let [x, y] = path[0];
      for (const [toX, toY] of path) {
        while (x !== toX || y !== toY) {
          const [out, back] =
            x < toX ? [RIGHT, LEFT] : x > toX ? [LEFT, RIGHT] : y < toY ? [DOWN, UP] : [UP, DOWN];
          join(x, y, out);
          [x, y] = [x + Math.sign(toX - x), y + Math.sign(toY - y)];
          join(x, y, back);
        }
      }
    }
    for (const [place, sides] of cells) {
      const [x, y] = place.split(" ").map(Number);
      if (![UP, DOWN, LEFT, RIGHT].includes(sides))
        this.write(x, y, (isTaken ? THICK : THIN)[sides], isTaken ? STYLE.warning : STYLE.faint);
    }
  }
}

/** The current state has a double frame, and the transition just taken a thick line, so both show without colour. */
export function chartLines({ arrows, current }: ChartView): Line[] {
  const canvas = new Canvas();
  const reach = ({ from, to }: ChartArrow): number => PHASES.indexOf(to) - PHASES.indexOf(from);
  const loops = arrows.filter((arrow) => reach(arrow) === 0);
  const steps = arrows.filter((arrow) => reach(arrow) === 1);
  const boxes = placed(steps);
  const top = 1 + Math.max(...loops.map(({ events }) => events.length));
  const frameOf = (phase: Phase): [string, Style] =>
    phase === current ? [FRAMES.current, STYLE.accent] : [FRAMES.usual, STYLE.plain];
  const styleOf = (isTaken: unknown): Style => (isTaken ? STYLE.warning : STYLE.faint);

  /** Arrows that end at one point, with one head. */
  const draw = (
    group: readonly ChartArrow[],
    pathOf: (arrow: ChartArrow) => Point[],
    exit: number,
    head: string,
  ): void => {
    const taken = group.filter((arrow) => arrow.taken);
    canvas.trace(group.map(pathOf), false);
    canvas.trace(taken.map(pathOf), true);
    for (const arrow of group) {
      const [[x, y], ...rest] = pathOf(arrow);
      const [frame, style] = frameOf(arrow.from);
      canvas.write(x, y, frame[exit], style);
      canvas.write(...rest[rest.length - 1], head, styleOf(taken[0]));
    }
  };

  for (const phase of PHASES) {
    const { left } = boxes[phase];
    const [frame, style] = frameOf(phase);
    const edge = frame[4].repeat(phase.length + 2);
    canvas.write(left, top, frame[0] + edge + frame[1], style);
    canvas.write(left, top + 1, frame[5] + " ".repeat(edge.length) + frame[5], style);
    canvas.write(
      left + 1,
      top + 1,
      ` ${phase} `,
      phase === current ? { ...style, inverse: true } : STYLE.strong,
    );
    canvas.write(left, top + 2, frame[2] + edge + frame[3], style);
  }
  canvas.write(0, top + 1, "●►");

  let free = boxes[PHASES[PHASES.length - 1]].right + 1;
  for (const loop of loops.toReversed()) {
    const box = boxes[loop.from];
    const [out, back] = [box.left + 2, box.right - 2];
    const width = Math.max(...loop.events.map(({ length }) => length));
    const left = clamp((out + back + 1 - width) >> 1, 1, free - width);
    free = left - 2;
    draw(
      [loop],
      () => [
        [out, top],
        [out, top - 1],
        [back, top - 1],
        [back, top],
      ],
      6,
      "▼",
    );
    for (const [index, event] of loop.events.entries())
      canvas.write(left, top - 1 - loop.events.length + index, event, styleOf(event === loop.taken));
  }

  for (const step of steps) {
    const [from, to] = [boxes[step.from].right, boxes[step.to].left - 1];
    draw(
      [step],
      () => [
        [from, top + 1],
        [to, top + 1],
      ],
      8,
      "►",
    );
    for (const [index, half] of halves(step).entries())
      canvas.write(from + 2, top + 2 * index, half, styleOf(step.taken));
  }

  // Arrows to the same state share a lane. Those that go back have the nearer lanes.
  const others = arrows
    .filter((arrow) => reach(arrow) < 0 || reach(arrow) > 1)
    .sort((a, b) => reach(a) - reach(b));
  for (const [index, to] of [...new Set(others.map((arrow) => arrow.to))].entries()) {
    const group = others.filter((arrow) => arrow.to === to);
    const [lane, end] = [top + 3 + 2 * index, boxes[to].right - 2];
    const start = ({ from }: ChartArrow): number => boxes[from].left + 2;
    draw(
      group,
      (arrow) => [
        [start(arrow), top + 2],
        [start(arrow), lane],
        [end, lane],
        [end, top + 2],
      ],
      7,
      "▲",
    );
    const label = ` ${[...new Set(group.flatMap(({ events }) => events))].join(", ")} `;
    const x = Math.max(end, ...group.map(start)) - label.length - 2;
    canvas.write(x, lane, label, styleOf(group.some(({ taken }) => taken)));
  }
  return canvas.rows;
}

/** Each state stands as far from the last as the label between them needs. */
function placed(steps: readonly ChartArrow[]): Record<Phase, StateBox> {
  let left = 1;
  const boxes = PHASES.map((phase) => {
    const box = { left, right: left + phase.length + 3 };
    const label = steps.filter(({ from }) => from === phase).flatMap(halves);
    left = box.right + 3 + Math.max(0, ...label.map(({ length }) => length));
    return [phase, box];
  });
  return Object.fromEntries(boxes);
}

/** A label is broken at its dot, above and below its arrow, so that five states fit in 80 columns. */
function halves({ events }: ChartArrow): string[] {
  return events.join(", ").split(/(?<=^[^.]*\.)/);
}
