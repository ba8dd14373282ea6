/** Every colour of the terminal: one of the 256, and what stands in for it where there are only 16. */
const BASIC = new Map<number, number>();

function color(rich: number, basic: number): number {
  BASIC.set(rich, basic);
  return rich;
}

export function basicColor(rich: number): number {
  return BASIC.get(rich) ?? rich % 16;
}

export const COLOR = {
  // Mid-tones for text, which read on dark and light terminals alike.
  faint: color(244, 8),
  accent: color(32, 6),
  good: color(35, 2),
  warning: color(172, 3),
  bad: color(203, 1),
  // Inside a map, which brings its own background.
  white: color(231, 15),
  black: color(16, 0),
  sea: color(24, 4),
  ripple: color(74, 14),
  sightLine: color(31, 12),
  searched: color(17, 0),
  dimRipple: color(239, 8),
  splash: color(153, 7),
  cursor: color(123, 14),
  alarm: color(220, 11),
  close: color(214, 11),
  /** Ships that touch get different shades. */
  hulls: [color(252, 7), color(246, 6), color(187, 15), color(110, 14)],
  /** Damage to us is red, and damage to the enemy green. */
  own: { hit: color(160, 9), sunk: [color(88, 1), color(52, 5)] },
  enemy: { hit: color(149, 10), sunk: [color(28, 2), color(22, 3)] },
  /** From the coldest square to the hottest. */
  heat: [
    color(60, 4),
    color(61, 4),
    color(97, 5),
    color(133, 5),
    color(169, 13),
    color(204, 9),
    color(209, 3),
    color(215, 11),
    color(222, 15),
  ],
} as const;
