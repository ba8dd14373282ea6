/**
 * A bundle takes longer to load the larger it is, even if most of it never runs. So the commands that must start
 * quickly have bundles without the other commands. `scripts/build.ts` makes them, and `launch.ts` chooses one.
 */
export const SMALL_BUNDLES = {
  fold: ["show", "verify", "diff"],
  play: ["play", "menu", "resume"],
};

/** The name of the bundle for a command line that starts with this word. */
export function bundleFor(word = "play"): string {
  const command = /^--\w/.test(word) ? "play" : word;
  return Object.entries(SMALL_BUNDLES).find(([, commands]) => commands.includes(command))?.[0] ?? "command";
}
