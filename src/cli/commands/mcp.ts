import { createRequire } from "node:module";

export function run(): Promise<void> {
  // The server has a bundle of its own in dist/.
  const { serveMcp }: typeof import("../../mcp/server.ts") = createRequire(import.meta.url)("./mcp.cjs");
  return serveMcp();
}
