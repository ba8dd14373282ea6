import { expect, test } from "vitest";
import { buildProgram } from "../../src/cli/program.ts";

/** A program whose commands only note that they were reached. */
function dryProgram() {
  const program = buildProgram();
  const reached = [];
  for (const command of program.commands) command.action(() => void reached.push(command.name()));
  return { program, reached };
}

function helpOf(command) {
  let text = "";
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text;
}

test.each(buildProgram().commands.map((command) => [command.name(), helpOf(command)]))(
  "the examples of %s are command lines that it takes",
  (name, help) => {
    const examples = [...help.matchAll(/^ {2}battle\b(.*?)( > .*)?$/gm)].map(([, line]) => line);
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) {
      const { program, reached } = dryProgram();
      const words = (example.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));
      program.parse(words, { from: "user" });
      expect(reached, example).toEqual([name]);
    }
  },
);

test("a flag takes the same kind of value in every command", () => {
  const forms = buildProgram().commands.flatMap(({ options }) =>
    options.map(({ long, flags }) => ({ long, flags })),
  );
  const differing = forms.filter((one) =>
    forms.some((other) => other.long === one.long && other.flags !== one.flags),
  );
  // An arena writes many logs, and so a folder.
  expect(new Set(differing.map(({ flags }) => flags))).toEqual(new Set(["--out <file>", "--out <folder>"]));
});
