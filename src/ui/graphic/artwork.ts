/** The look of the graphic version. One unit is one square. */
import { TILE, type Tile } from "../../core/tiles.ts";

export const SYMBOL_OF = Object.fromEntries(
  Object.entries(TILE).map(([name, tile]) => [tile, name]),
) as Record<Tile, keyof typeof TILE>;

const BURST = "M.5.1.59.32.8.2.69.42.92.5.69.58.8.8.59.68.5.9.41.68.2.8.31.58.08.5.31.42.2.2.41.32Z";

const SYMBOLS: Record<keyof typeof TILE, string> = {
  water: "",
  ship: '<circle cx=".5" cy=".5" r=".13" fill="var(--turret)"/>',
  miss: '<g fill="none" stroke="var(--splash)"><circle cx=".5" cy=".5" r=".3" stroke-width=".04" opacity=".6"/><circle cx=".5" cy=".5" r=".14" stroke-width=".08"/></g>',
  close:
    '<circle cx=".5" cy=".5" r=".34" fill="#ffc233"/><path d="M.38.41a.12.12 0 1 1 .17.11q-.05.02-.05.07M.5.7v.01" fill="none" stroke="#402c00" stroke-width=".07" stroke-linecap="round"/>',
  hit: `<path d="${BURST}" fill="#f4511e"/><circle cx=".5" cy=".5" r=".13" fill="#ffd54f"/>`,
  sunk: '<rect x=".17" y=".17" width=".66" height=".66" rx=".14" fill="#8e1b1b"/><path d="M.34.34.66.66M.66.34.34.66" stroke="#fff" stroke-width=".09" stroke-linecap="round"/>',
};

export const DEFINITIONS = `<defs>${Object.entries(SYMBOLS)
  .map(([name, shapes]) => `<g id="${name}">${shapes}</g>`)
  .join("")}</defs>`;

/** Each colour by day and by night. */
const PALETTE: Readonly<Record<string, readonly [light: string, dark: string]>> = {
  paper: ["#f6f8fb", "#0e151d"],
  ink: ["#17222e", "#e3ebf3"],
  faint: ["#5b6b7b", "#93a4b5"],
  sea: ["#bfe0f5", "#12395a"],
  lines: ["#9cc7e4", "#1f4f78"],
  splash: ["#1f6aa5", "#b5dcf7"],
  hull: ["#8695a3", "#7c8b99"],
  turret: ["#3e4b57", "#2b3641"],
  accent: ["#0a62b0", "#6cb8ff"],
};

const variables = (mode: 0 | 1): string =>
  Object.entries(PALETTE)
    .map(([name, colors]) => `--${name}: ${colors[mode]};`)
    .join(" ");

export const THEME = `:root { ${variables(0)} color-scheme: light dark; }
@media (prefers-color-scheme: dark) { :root { ${variables(1)} } }`;

/** Image editors know no CSS variables, so a picture on its own gets the daylight colours. */
export function withoutVariables(markup: string): string {
  return markup.replace(/var\(--(\w+)\)/g, (_, name: string) => PALETTE[name][0]);
}

export const BOARD_STYLE = `
text { font-family: system-ui, sans-serif; fill: var(--ink); }
.labels text { fill: var(--faint); text-anchor: middle; }
.sea { fill: var(--sea); }
.lines { stroke: var(--lines); stroke-width: .03; }
.hull { fill: var(--hull); stroke: var(--turret); stroke-width: .04; }
.mark { fill: none; stroke: var(--accent); stroke-width: .08; }
`;

/** A hull that lies along the x axis, with its bow to the right. */
export function hullPath(size: number): string {
  return `M.3.14H${size - 0.55}Q${size - 0.2} .2 ${size - 0.04} .5Q${size - 0.2} .8 ${size - 0.55} .86H.3Q.08.86.08.5Q.08.14.3.14Z`;
}
