import { PassThrough, Writable } from "node:stream";
import xterm from "@xterm/headless";

export const KEY = {
  enter: "\r",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  escape: "\x1b",
  ctrlC: "\x03",
  ctrlD: "\x04",
};

/** A real terminal emulator behind fake TTY streams. */
export function headless(columns = 80, rows = 24) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  let written = "";
  const input = Object.assign(new PassThrough(), {
    isTTY: true,
    isRaw: false,
    setRawMode(raw) {
      input.isRaw = raw;
      return input;
    },
  });
  const sink = new Writable({
    write(chunk, _, done) {
      written += chunk;
      emulator.write(chunk);
      done();
    },
  });
  const output = Object.assign(sink, { isTTY: true, columns, rows });

  async function lines() {
    for (let turn = 0; turn < 4; turn++) await new Promise((resolve) => setImmediate(resolve));
    await new Promise((resolve) => emulator.write("", resolve));
    const { active } = emulator.buffer;
    return Array.from({ length: emulator.rows }, (_, row) =>
      active
        .getLine(active.baseY + row)
        .translateToString(true)
        .trimEnd(),
    );
  }
  const text = async () => (await lines()).join("\n");

  return {
    input,
    output,
    emulator,
    lines,
    text,
    written: () => written,
    /** Types, and returns the screen. */
    async type(...keys) {
      for (const key of keys) {
        input.write(key);
        await lines();
      }
      return text();
    },
    click(x, y) {
      return this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
    },
    resize(width, height) {
      emulator.resize(width, height);
      Object.assign(output, { columns: width, rows: height }).emit("resize");
      return text();
    },
  };
}
