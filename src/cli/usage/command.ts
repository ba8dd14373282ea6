import type { Command, Option } from "commander";
import { sentence } from "../../game/text.ts";

type Run = (...values: never[]) => void | Promise<void>;

interface Definition {
  /** Its name and arguments. */
  readonly usage: string;
  readonly summary: string;
  /** What its own help adds to the summary. */
  readonly details?: string;
  /** Flags by their heading in its help. */
  readonly groups?: Readonly<Record<string, readonly Option[]>>;
  /** Flags under the heading "Options". */
  readonly flags?: readonly Option[];
  readonly examples: readonly string[];
  readonly isDefault?: boolean;
  /** A command's code is loaded only when it is run. */
  load(): Promise<{ run: Run }>;
}

export const LATEST = "Without a file, it is the latest game.";

export function addCommand(program: Command, definition: Definition): Command {
  const { usage, summary, details, groups, flags = [], examples, isDefault, load } = definition;
  const command = program
    .command(usage, { isDefault })
    .summary(summary)
    .description([sentence(summary), details].filter(Boolean).join(" "))
    .addHelpText("after", examplesText(examples))
    .action(async (...values) => (await load()).run(...(values as never[])));
  for (const [heading, options] of Object.entries({ ...groups, Options: flags }))
    for (const option of options) command.addOption(option.helpGroup(`${heading}:`));
  return command;
}

export function examplesText(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  battle ${example}`.trimEnd()).join("\n")}`;
}
