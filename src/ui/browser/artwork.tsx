/** The drawings of ships and shots. One unit is one square. A board has the same colours in the light and the dark theme. */
import type { JSX } from "preact";
import { TILE, type Tile } from "../../game/board/tiles.ts";

export type TileName = keyof typeof TILE;

export const NAME_OF = Object.fromEntries(Object.entries(TILE).map(([name, tile]) => [tile, name])) as Record<
  Tile,
  TileName
>;

const BURST =
  "M0-.43.09-.2.29-.31.21-.09.44-.03.22.08.33.3.1.21.02.44-.08.22-.3.32-.21.1-.44.02-.22-.08-.32-.3-.1-.21Z";
const CROSS = "M-.17-.17.17.17M.17-.17-.17.17";

/** What each answer leaves on its square, around the origin. They differ in shape as well as in colour. */
const MARKS: Partial<Record<TileName, JSX.Element>> = {
  miss: (
    <>
      <circle r=".29" fill="none" stroke="#d6efff" stroke-width=".035" opacity=".45" />
      <circle r=".13" fill="#e6f5ff" />
    </>
  ),
  close: (
    <>
      <circle r=".33" fill="#ffc83d" stroke="#fff3cf" stroke-width=".04" />
      <path
        d="M-.11-.08a.11.11 0 1 1 .16.1q-.05.02-.05.06M0 .19v.005"
        fill="none"
        stroke="#402c00"
        stroke-width=".075"
        stroke-linecap="round"
      />
    </>
  ),
  hit: (
    <>
      <path d={BURST} fill="#f4491e" stroke="#7c1a06" stroke-width=".02" stroke-linejoin="round" />
      <path d={BURST} fill="#ffb02e" transform="rotate(22) scale(.62)" />
      <circle r=".1" fill="#fff6cf" />
    </>
  ),
  sunk: (
    <>
      <circle r=".25" fill="#b3211d" stroke="#2b0707" stroke-width=".03" />
      <path d={CROSS} transform="scale(.62)" stroke="#fff" stroke-width=".11" stroke-linecap="round" />
    </>
  ),
};

export const hasMark = (name: TileName): boolean => name in MARKS;

/** What the pictures refer to. A page needs it once. */
export function Definitions(): JSX.Element {
  return (
    <defs>
      <linearGradient id="sea" x2=".6" y2="1">
        <stop class="sea-near" stop-color="#1f7fc0" />
        <stop class="sea-far" offset="1" stop-color="#11538f" />
      </linearGradient>
      <pattern id="waves" width="3" height="2" patternUnits="userSpaceOnUse">
        <path
          d="M.25.6q.125-.12.25 0t.25 0M2.2 1.45q.125-.12.25 0t.25 0"
          fill="none"
          stroke="#fff"
          stroke-width=".03"
          stroke-linecap="round"
          opacity=".16"
        />
      </pattern>
      {Object.entries(MARKS).map(([name, shapes]) => (
        <g key={name} id={name}>
          {shapes}
        </g>
      ))}
    </defs>
  );
}

export type HullLook = "afloat" | "wreck" | "held" | "clash";

const PAINT: Readonly<Record<HullLook, readonly [side: string, deck: string, fittings: string]>> = {
  afloat: ["#dfe6ec", "#a9b7c4", "#4a5866"],
  wreck: ["#59616c", "#39414b", "#20262d"],
  held: ["#fff7d1", "#f3d675", "#6b5716"],
  clash: ["#ffd9d4", "#f08a7e", "#7c231a"],
};

/** A ship that lies along the x axis, with its bow to the right. */
export function Hull({ size, look }: { size: number; look: HullLook }): JSX.Element {
  const [side, deck, fittings] = PAINT[look];
  const bow = size === 1 ? 0.42 : 0.85;
  const outline = `M.32.17H${size - bow}Q${size - bow / 3} .19 ${size - 0.05} .5Q${size - bow / 3} .81 ${size - bow} .83H.32Q.09.83.09.5T.32.17Z`;
  const bridge = Math.floor((size - 1) / 2);
  const fitting = (part: number): JSX.Element => {
    const x = part + (part === size - 1 ? 0.42 : 0.5);
    return part === bridge ? (
      <g key={part}>
        <rect x={x - 0.2} y=".35" width=".4" height=".3" rx={size === 1 ? 0.15 : 0.06} />
        <circle cx={x} cy=".5" r=".065" fill={side} />
      </g>
    ) : (
      <g key={part}>
        <circle cx={x - (part > bridge ? 0.08 : -0.08)} cy=".5" r=".13" />
        <path
          d={`M${x} .46h${part > bridge ? "" : "-"}.24m0 .08H${x}`}
          stroke={fittings}
          stroke-width=".04"
        />
      </g>
    );
  };
  return (
    <>
      <path
        d={outline}
        fill="#04213d"
        stroke="#04213d"
        stroke-width=".14"
        stroke-linejoin="round"
        opacity=".35"
      />
      <path d={outline} fill={deck} stroke={side} stroke-width=".07" stroke-linejoin="round" />
      <g fill={fittings}>{Array.from({ length: size }, (_, part) => fitting(part))}</g>
    </>
  );
}

/** Some small signs, as paths on a grid of 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  shuffle: "M3 7h3c6 0 6 10 12 10h3m-3-3 3 3-3 3M3 17h3c6 0 6-10 12-10h3m-3-3 3 3-3 3",
  turn: "M20 12a8 8 0 1 1-2.6-5.9M18 2v4.5h-4.5",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  theme: "M12 3a9 9 0 1 0 9 9c-5 2-11-4-9-9z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  target: "M12 5a7 7 0 1 0 .01 0M12 2v6m0 8v6M2 12h6m8 0h6",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4m8-4v4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  person: "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0",
  robot: "M5 8h14v12H5zM12 8V3M9 12v2m6-2v2M2 13v3m20-3v3",
  trophy: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 5 6m9-6h4c0 4-2 6-5 6m-4 3v6m-4 1h8",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6m3-9q4 6 0 12",
  silence: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6m0-6-6 6",
  open: "M3 19V5h6l2 3h10v11z",
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
