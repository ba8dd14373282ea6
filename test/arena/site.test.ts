import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { publicMessage } from "../../src/arena/results/publishing.ts";
import { expectAccessible, hasBrowser, PHONE, sees, useBrowser } from "../support/browser.ts";
import { workspace } from "../support/command.ts";
import { shellBot, writeFiles } from "../support/submissions.ts";

const NAME = "<img src=x> & Bo #1";

test("a site has a page for each entrant, keeps names as text, and tells secrets only when asked", () => {
  const here = workspace();
  writeFiles(here.folder, {
    [`class/${NAME}/run`]: shellBot({ order: "A1 A1" }),
    "class/Ada/run": shellBot({ order: "A1 A3 B2 B1 B3 A2" }),
    "class/Di/run": "echo private thought >&2; exit 3",
    "mine/index.html": "my own",
  });
  here.run("arena class level-1 --no-sandbox --size 2x3 --fleet 3 --games 4 --seed 1 --jobs 1 --out run");
  const pages = (flags) => {
    expect(here.run(`report run --jobs 1 --html site ${flags}`.trim()).status).toBe(0);
    const names = readdirSync(here.path("site"), { recursive: true }).filter((name) =>
      name.endsWith(".html"),
    );
    return Object.fromEntries(names.map((name) => [name, here.read(`site/${name}`)]));
  };
  const [whole, seed] = [(site) => Object.values(site).join(), /"seed"/];

  const open = whole(pages("--publish-private"));
  for (const secret of ["private thought", "pid "]) expect(open).toContain(secret);
  expect(open).not.toMatch(seed);

  const stale = here.read(`site/games/${readdirSync(here.path("site/games"))[0]}`);
  writeFiles(here.folder, { "site/games/stale.html": stale, "site/games/final.html": "mine" });
  const { "games/final.html": own, ...site } = pages("");
  expect([own, site["games/stale.html"]]).toEqual(["mine", undefined]);
  expect(whole(site)).not.toMatch(/private thought|pid \d|"heat"|"seed"|<img/);
  expect(site["index.html"]).toMatch(/Could not start.*<h3>Di<.*the bot did not start.* 3/s);
  const pageOf = (label) => Object.entries(site).find(([name]) => name.startsWith(`entrants/${label}`))[1];
  expect(pageOf("_img")).toMatch(/<h1>&lt;img src=x> &amp; Bo #1<.*A1 has been shot at already/s);
  expect(pageOf("Ada")).toMatch(/In its 8 games, \d+ of.*For instance.*Shots to sink a fleet.*<rect.*Luck/s);
  for (const [name, page] of Object.entries(site)) {
    const links = [...page.matchAll(/ (?:href|src)="(?!data:|#)([^"]+)"/g)].map(([, link]) =>
      decodeURIComponent(link.split("#")[0]),
    );
    expect(links.filter((link) => !existsSync(join(here.path("site"), dirname(name), link)))).toEqual([]);
    expect(links.includes("../assets/viewer.js")).toBe(name.startsWith("games"));
  }

  expect(here.run("report run --html mine")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("its own index"),
  });
});

const visit = useBrowser();

test.skipIf(!hasBrowser)(
  "on a phone the site leads from the standings to a replay with the bot's heat",
  async () => {
    const here = workspace();
    writeFiles(here.folder, { "Ada/run": shellBot() });
    here.run("arena Ada hunt --size 2x3 --fleet 2 --games 1 --seed 1 --jobs 1 --out run");
    here.run("report run --jobs 1 --html site --publish-private");
    const page = await visit(pathToFileURL(here.path("site/index.html")).href, PHONE);
    for (const link of ["Ada", "Game 1"]) {
      await expectAccessible(page);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
      await page.getByRole("link", { name: link }).first().click();
    }
    await page.getByRole("option", { name: /Ada.*A1/ }).click();
    await sees(page, "True odds");
    expect(await page.locator('.large [data-square="B3"]').getAttribute("aria-label")).toContain("46");
    await page.getByRole("button", { name: "Back" }).click();
    await page.waitForURL(/entrants\/Ada\.html$/);
  },
);

test("a forfeit's message is published without standard error, or the note in its reply", () => {
  expect(publicMessage('no row Z, in the reply {"square":"Z1", "note": "plan"}\nstderr: trace')).toBe(
    'no row Z, in the reply {"square":"Z1", …',
  );
});
