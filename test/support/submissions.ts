import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A bot for 2x3 that starts in a millisecond, shoots in a fixed order, and notes its process id. */
export const shellBot = ({
  name = "shell",
  order = "A1 A2 A3 B1 B2 B3",
  before = "",
  after = "",
} = {}) => `${before}
while read -r line; do case $line in
  *'"ask":"name"'*) echo '{"name":"${name}"}';;
  *'"you"'*) set -- ${order};;
  *'"ask":"fleet"'*) echo '{"ships":"random"}';;
  *'"ask":"shot"'*) echo "private thought" >&2; echo "{\\"square\\":\\"$1\\",\\"note\\":\\"pid $$\\",\\"heat\\":[41,42,43,44,45,46]}"; shift;;
esac; done
${after}
`;
