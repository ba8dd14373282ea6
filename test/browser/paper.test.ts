import { describe, expect, test } from "vitest";
import {
  button,
  hasBrowser,
  PHONE,
  pageOnDisk,
  sees,
  square,
  tilesOf,
  useBrowser,
} from "../support/browser.ts";
import { given } from "../support/log-builder.ts";

const visit = useBrowser();
const PAGE = pageOnDisk();

/** Runs in the page: whether a pointer is painted anywhere on the box of a square's figure. */
function isFigureCovered(cell) {
  const range = document.createRange();
  range.selectNodeContents(cell);
  const { x, y, width, height } = range.getBoundingClientRect();
  const shares = [0, 0.25, 0.5, 0.75, 1];
  const points = shares.flatMap((across) =>
    shares.map((down) => new DOMPoint(x + across * width, y + down * height)),
  );
  const paths = [...document.querySelectorAll<SVGPathElement>(".sights path")];
  const covers = (path) =>
    points.some((point) => path.isPointInStroke(point.matrixTransform(path.getScreenCTM().inverse())));
  return { hasBoth: width > 0 && paths.length > 0, isCovered: paths.some(covers) };
}

describe.runIf(hasBrowser)("on a phone", () => {
  test("on paper, the sights leave the figure clear, and a second tap on Undo is an undo", async () => {
    const page = await visit(PAGE, {
      ...PHONE,
      settings: { rules: "own", rows: "3", columns: "4", fleet: "3, 2" },
    });
    await button(page, "On paper").tap();
    await button(page, "Advise me").tap();
    for (const [name, answer] of [
      ["A1", "hit"],
      ["A2", "hit"],
      ["C4", "miss"],
    ]) {
      await square(page, name).tap();
      await sees(page, `What was the answer at ${name}?`);
      expect(await square(page, name).evaluate(isFigureCovered)).toEqual({ hasBoth: true, isCovered: false });
      await button(page, new RegExp(`^${answer}$`)).tap();
      await sees(page, `${name}: ${answer}.`);
    }
    await page.evaluate("scrollTo(0, 0)");
    const place = await button(page, "Undo").boundingBox();
    for (const undone of ["C4 miss", "A2 hit"]) {
      await page.touchscreen.tap(place.x + place.width / 2, place.y + place.height / 2);
      await sees(page, `Took back ${undone}.`);
      expect(await button(page, "Undo").boundingBox()).toEqual(place);
    }
    expect(await tilesOf(page)).toEqual(["x...", "....", "...."]);
  });

  test("training brings the best square of a large board into view, and grades a second try", async () => {
    const page = await visit(PAGE, PHONE);
    const { text } = given({ rows: 26, columns: 26 }).shoot("A1 D1 A2 D2 Z26 D3 Z25").resign("p1");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "large.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.waitForURL(/replay|game/);
    await page.goto(`${PAGE}#train`);
    const isInView = (name) =>
      square(page, name).evaluate((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
      });
    for (const _ of [1, 2]) await button(page, /^Zoom in/).tap();
    await square(page, "Y20").click();
    await sees(page, "0 of 1 solved");
    await expect.poll(() => isInView("A3")).toBe(true);

    await button(page, "Try again").tap();
    await sees(page, "Where is a ship likeliest?");
    await sees(page, "In the game you chose");
    await square(page, "A3").click();
    await sees(page, "A3: Best");
  });
});
