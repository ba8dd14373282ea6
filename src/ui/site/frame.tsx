/** What every page of a contest's site has. The pages are static, and have no script. */
import type { ComponentChildren, JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import type { EntrantOutcome } from "../../arena/outcome.ts";
import type { Standing } from "../../arena/results/standings.ts";
import { sanitize } from "../../game/text.ts";

/** In the first page, so that a later site may replace it. */
export const GENERATOR = '<meta name="generator" content="battle report">';

/** From the top of the site. */
export const PATHS = {
  index: "index.html",
  style: "assets/site.css",
  viewerScript: "assets/viewer.js",
  viewerStyle: "assets/viewer.css",
  entrant: ({ label }: Pick<Standing, "label">): string => `entrants/${label}.html`,
  game: ({ file }: Pick<EntrantOutcome, "file">): string => `games/${file.replace(/\.jsonl$/, ".html")}`,
};

/** The way from a page to the top of the site. */
export type Top = "" | "../";

export function linkTo(path: string, top: Top): string {
  return top + path.split("/").map(encodeURIComponent).join("/");
}

export function sitePage(title: string, top: Top, content: JSX.Element): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self' file:; img-src data:; base-uri 'none'">
${GENERATOR}
${renderToString(<title>{sanitize(title)}</title>)}
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${linkTo(PATHS.style, top)}">
</head>
<body>
${renderToString(<main>{content}</main>)}
</body>
</html>
`;
}

/** Isolated, so that a name written from right to left does not reorder the words around it. */
export function Name({ of, top }: { of: Pick<Standing, "name" | "label">; top: Top }): JSX.Element {
  return (
    <a href={linkTo(PATHS.entrant(of), top)}>
      <bdi>{sanitize(of.name)}</bdi>
    </a>
  );
}

/** A table that scrolls sideways by itself, where it is wider than the screen. */
export function Table(props: { label: string; kind?: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section class="scrolls" aria-label={props.label} tabIndex={0}>
      <table class={props.kind}>{props.children}</table>
    </section>
  );
}

/** A message of several lines, which may quote a bot. */
export function Message({ text }: { text: string }): JSX.Element {
  return <pre>{text.split(/\r?\n/).map(sanitize).join("\n")}</pre>;
}

/** A figure, with its interval set smaller. */
export function Figure({ text }: { text: string }): JSX.Element {
  const [, figure, interval] = /^(.*?)( [(±].*)?$/s.exec(sanitize(text)) ?? [];
  return (
    <>
      {figure}
      {interval && <small>{interval}</small>}
    </>
  );
}
