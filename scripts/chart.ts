import type { AnyStateMachine } from "xstate";
import { toDirectedGraph } from "xstate/graph";

/** A machine as a Mermaid state diagram. */
export function chartOf(machine: AnyStateMachine): string {
  const arrows = new Map<string, string[]>();
  for (const { source, target, label } of toDirectedGraph(machine).children.flatMap(({ edges }) => edges)) {
    const arrow = `${source.key} --> ${target.key}`;
    arrows.set(arrow, [
      ...new Set([
        ...(arrows.get(arrow) ?? []),
        label.text.replace(/^xstate\.after\.(\w+).*/, "after $1") || "always",
      ]),
    ]);
  }
  const lines = [
    `[*] --> ${machine.root.initial.target[0].key}`,
    ...[...arrows].map(([arrow, events]) => `${arrow}: ${events.join(", ")}`),
  ];
  return ["stateDiagram-v2", ...lines.map((line) => `  ${line}`)].join("\n");
}
