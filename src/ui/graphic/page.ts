import type { Grade } from "../../coach/grades.ts";
import { formatJson } from "../../core/text.ts";
import type { Viewer } from "../../core/view.ts";
import type { Moment } from "../../replay/timeline.ts";
import { scorecardsInWords } from "../odds-words.ts";
import { sceneOf } from "../scene.ts";
import { Narrator, rulesInWords, rulesTitle } from "../words.ts";
import { BOARD_STYLE, DEFINITIONS, THEME } from "./artwork.ts";
import { boardPicture, hull, MARGIN } from "./board.ts";
import { escaped } from "./markup.ts";
import { player } from "./player.ts";
import { filmOf, type Step } from "./steps.ts";

const PAGE_STYLE = `
* { box-sizing: border-box; }
body { max-width: 78rem; margin: 0 auto; padding: .8rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.3rem; }
header p, small, li b { color: var(--faint); font-weight: 400; }
header p { margin: .2rem 0 .8rem; }
main { display: grid; gap: .6rem 1rem; grid-template-columns: 1fr 1fr; }
figure { margin: 0; min-width: 0; }
figcaption { font-weight: 600; }
figure svg { display: block; width: 100%; max-height: 70vh; }
nav, #moves, details, footer { grid-column: 1 / -1; }
nav { position: sticky; bottom: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: .4rem; padding: .4rem 0; background: var(--paper); }
#now { flex: 1 0 100%; min-height: 2.8em; margin: 0; }
#slider { flex: 1 0 12rem; accent-color: var(--accent); }
button, select { min-width: 2.75rem; min-height: 2.75rem; border: 1px solid var(--faint); border-radius: .4rem;
  background: var(--paper); color: inherit; font: inherit; cursor: pointer; }
#play { min-width: 4.5rem; background: var(--accent); color: var(--paper); }
#moves { position: relative; height: 14rem; margin: 0; padding: 0; overflow-y: auto; list-style: none; }
li { padding: .2rem .5rem; border-radius: .3rem; cursor: pointer; }
li[aria-current] { background: var(--sea); }
small { display: block; }
.struck { font-weight: 600; }
footer { display: flex; flex-wrap: wrap; gap: .3rem 1rem; color: var(--faint); }
footer svg { width: 1.4em; vertical-align: middle; }
@media (max-width: 36rem) { main { grid-template-columns: 1fr; } figure svg { max-height: 30vh; } }
@media (min-width: 64rem) {
  main { grid-template-columns: 1fr 1fr 19rem; }
  nav { grid-column: 1 / 3; }
  #moves { grid-area: 1 / 3 / 3; height: 0; min-height: 100%; }
}`;

/** A whole game as one page that needs nothing else. */
export function gamePage(timeline: readonly Moment[], viewer: Viewer, grades: readonly Grade[]): string {
  const { state } = timeline[0];
  const { rules } = state;
  const narrator = new Narrator(state);
  const { steps, ships } = filmOf(timeline, viewer, grades);
  const review = scorecardsInWords(grades, narrator).map(
    ({ heading, worst }) =>
      `<p>${escaped(heading)}${worst.map((shot) => `<small>${shot}</small>`).join("")}</p>`,
  );
  const title = escaped(`${narrator.introduce("p1")} against ${narrator.introduce("p2")}`);
  const figures = sceneOf(state, viewer).map(({ tiles }, index) => {
    const hulls = [...ships[index].values()].map(({ ship, from }) => hull(ship, ` data-from="${from}"`));
    const box = `${-MARGIN} ${-MARGIN} ${rules.columns + MARGIN + 0.1} ${rules.rows + MARGIN + 0.1}`;
    return `<figure><figcaption></figcaption><svg viewBox="${box}" role="img" aria-label="Map">${boardPicture(rules, tiles, hulls, [])}</svg></figure>`;
  });
  const legend = ["miss", ...(rules.close ? ["close"] : []), "hit", "sunk"].map(
    (name) => `<span><svg viewBox="0 0 1 1"><use href="#${name}"/></svg> ${name}</span>`,
  );
  const opening = steps.findLastIndex(({ seq }) => timeline[seq].state.phase === "setup");

  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${title}</title>
<style>${THEME}${BOARD_STYLE}${PAGE_STYLE}</style>
<svg width="0" height="0" style="position: absolute" aria-hidden="true">${DEFINITIONS}</svg>
<header><h1>${title}</h1><p>${escaped(rulesTitle(rules))}</p></header>
<main>
${figures.join("\n")}
<nav>
<p id="now" aria-live="polite"></p>
<button value="Home" aria-label="First move">&laquo;</button>
<button value="ArrowLeft" aria-label="Previous move">&lsaquo;</button>
<button value=" " id="play">Play</button>
<button value="ArrowRight" aria-label="Next move">&rsaquo;</button>
<button value="End" aria-label="Last move">&raquo;</button>
<select id="speed" aria-label="Speed"><option value="1200">slow<option value="500" selected>steady<option value="100">fast</select>
<input id="slider" type="range" min="0" max="${steps.length - 1}" aria-label="Move">
</nav>
<ol id="moves">${steps.map(moveItem).join("\n")}</ol>
<details><summary>Review: luck and the worst shots</summary>${review.join("")}</details>
<footer>${legend.join("")}<span>Keys: &larr; &rarr; Home End Space</span><span>${rulesInWords(rules)}</span></footer>
</main>
<script>(${player})(${formatJson(steps.map(({ maps }) => maps)).replaceAll("<", "\\u003c")}, ${opening});</script>
</html>
`;
}

function moveItem({ seq, text, remarks, struck }: Step): string {
  const small = remarks.map((remark) => `<small>${escaped(remark)}</small>`).join("");
  return `<li><b>${seq}</b> <span${struck ? ' class="struck"' : ""}>${escaped(text)}</span>${small}</li>`;
}
