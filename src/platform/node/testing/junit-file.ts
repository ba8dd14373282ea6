/** Test results as JUnit XML, which CI servers read. */
import { statSync } from "node:fs";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { Refusal } from "../../../game/refusal.ts";
import { sanitize } from "../../../game/text.ts";
import { decode } from "../../../log/decode.ts";
import { failureLines } from "../../../ui/text/test-report.ts";
import { onDisk, readBytes } from "../files.ts";
import { writeExport } from "../write-export.ts";
import { prepareNewFile, type TestResult } from "./fixture-files.ts";

const OPENING = '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="battle"';

/** An earlier report may be replaced, so that a CI job can run again. Any other file is kept. */
export function prepareJunit(file: string): void {
  if (file === "-") throw new Refusal("usage", "--junit needs the name of a file");
  const found = onDisk("write", file, () => statSync(file, { throwIfNoEntry: false }));
  if (!found) prepareNewFile(file);
  else if (found.size > 0 && !decode(readBytes(file)).startsWith(OPENING))
    throw new Refusal(
      "unwritable",
      `${file} is not a report of battle test: choose another name for --junit`,
    );
}

export function writeJunit(file: string, results: readonly TestResult[]): void {
  const count = (status: TestResult["status"]): number =>
    results.filter((each) => each.status === status).length;
  const totals = { name: "battle", tests: results.length, failures: count("failed") };
  const cases = results.map((result) =>
    h(
      "testcase",
      { classname: "battle", name: sanitize(result.file) },
      result.status === "skipped" && h("skipped", null),
      result.status === "failed" &&
        h("failure", { message: result.failure?.problem }, failureLines(result).map(sanitize).join("\n")),
    ),
  );
  const xml = renderToString(
    h("testsuites", totals, h("testsuite", { ...totals, skipped: count("skipped") }, cases)),
  );
  // XML has no way to write these two characters.
  const text = `${OPENING.split("\n")[0]}\n${xml.replace(/[\ufffe\uffff]/g, "\ufffd")}\n`;
  writeExport(text, { out: file, force: true });
}
