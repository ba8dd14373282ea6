import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";

/** Holds the code block after `<!-- name -->` in a page to what the product gives. `npm run docs` rewrites it. */
export function expectBlock(page, name, content) {
  const block = new RegExp(`(<!-- ${name} -->\\n\`\`\`\\w*\\n)([^]*?)(\\n\`\`\`\\n)`);
  if (process.env.npm_lifecycle_event === "docs") {
    writeFileSync(
      page,
      readFileSync(page, "utf8").replace(block, (_, open, __, close) => open + content + close),
    );
  }
  expect(block.exec(readFileSync(page, "utf8"))?.[2]).toBe(content);
}
