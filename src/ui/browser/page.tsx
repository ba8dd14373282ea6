/** The HTML around the page's script. It is written in Node. */
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { replayScene } from "../../app/maps/scene.ts";
import { playersInWords, provenanceOf, standingOf } from "../../app/replay/standing.ts";
import { rulesInWords, rulesTitle } from "../../app/words/words.ts";
import { timelineOf } from "../../debugger/timeline.ts";
import { type GameEvent, startOf } from "../../game/events.ts";
import { formatJson, sanitize } from "../../game/text.ts";
import { seenBy, type Viewer } from "../../game/view.ts";
import { Board } from "./board.tsx";
import { Legend, Say, toneOf } from "./controls.tsx";
import { EMBEDDED_ID, type Embedded } from "./embedded.ts";
import { Framed } from "./frame.tsx";
import { INSTALL_PATHS, THEME_COLOR } from "./install.ts";
import { Layout } from "./layout.tsx";

/** The built script and style sheet: their text, for a page that stands alone, or where many pages share them, their addresses. */
export type Assets =
  | { readonly script: string; readonly style: string }
  | { readonly scriptUrl: string; readonly styleUrl: string };

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='3' fill='%231766a8'/%3E%3Cpath d='M2 9h12l-2 3H4zM6 6h4v2H6zM7.5 3h1v3h-1z' fill='%23fff'/%3E%3C/svg%3E";

const INSTALL_LINKS = `
<link rel="manifest" href="${INSTALL_PATHS.manifest}">
<link rel="apple-touch-icon" href="${INSTALL_PATHS.icon}">
<meta name="theme-color" content="${THEME_COLOR}">`;

/** The game, to play. */
export function gamePage(assets: Assets, embedded: Omit<Embedded, "replay"> = {}): string {
  return pageOf(
    "battle",
    assets,
    embedded,
    <noscript>
      <p class="banner">This game is played in your browser, and needs JavaScript.</p>
    </noscript>,
  );
}

/** The viewer with a log inside. It holds only what `viewer` may see. */
export function replayPage(
  assets: Assets,
  whole: readonly GameEvent[],
  viewer: Viewer,
  provenance = provenanceOf(whole),
  backUrls?: Embedded["backUrls"],
): string {
  const replay = { ...provenance, viewer, events: whole.map((event) => seenBy(event, viewer)) };
  return pageOf(playersInWords(startOf(whole)), assets, { replay, backUrls }, <LastPosition {...replay} />);
}

/** What stays when the script does not run. */
function LastPosition({ events, viewer, ...provenance }: NonNullable<Embedded["replay"]>): JSX.Element {
  const { state } = timelineOf(events, viewer)[events.length - 1];
  const { rules } = state;
  const standing = standingOf(events, state, provenance);
  return (
    <Framed warning="This is the game's last position. Stepping through it needs JavaScript, which is not running here.">
      <Layout title={playersInWords(state)} subtitle={rulesTitle(rules)} kind="page">
        <Say text={standing.text} tone={toneOf(standing.style)} />
        <div class="cards">
          {replayScene(state, viewer).map((waters) => (
            <Board key={waters.owner} {...waters} rules={rules} />
          ))}
        </div>
        <Legend close={rules.close} />
        <Say text={rulesInWords(rules)} tone="faint" />
      </Layout>
    </Framed>
  );
}

function pageOf(title: string, assets: Assets, embedded: Embedded, still: JSX.Element): string {
  const isInline = "script" in assets;
  // A page on a disk has no origin for 'self' to match.
  const beside = "'self' file:";
  const installed = embedded.isInstallable ? " 'self'" : "";
  const policy = [
    "default-src 'none'",
    `script-src ${isInline ? hashOf(assets.script) : beside}`,
    `style-src 'unsafe-inline' ${isInline ? "" : beside}`,
    `worker-src blob:${installed}`,
    `img-src data:${installed}`,
    ...(installed ? [`manifest-src${installed}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
    ...(embedded.hostKey ? ["connect-src ws: wss:"] : []),
    ...(embedded.isClub ? ["connect-src 'self' ws: wss:"] : []),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="referrer" content="same-origin">
${renderToString(<title>{sanitize(title)}</title>)}
<link rel="icon" href="${ICON}">${installed && INSTALL_LINKS}
${isInline ? `<style>${assets.style}</style>` : renderToString(<link rel="stylesheet" href={assets.styleUrl} />)}
</head>
<body>
<div id="root">${renderToString(still)}</div>
<script type="application/json" id="${EMBEDDED_ID}">${formatJson(embedded).replaceAll("<", "\\u003c")}</script>
${isInline ? `<script>${assets.script}</script>` : renderToString(<script src={assets.scriptUrl} />)}
</body>
</html>
`;
}

function hashOf(script: string): string {
  return `'sha256-${btoa(String.fromCharCode(...sha256(utf8ToBytes(script))))}'`;
}
