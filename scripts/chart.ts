import type { AnyStateMachine, AnyStateNode } from "xstate";
import { guardNames } from "../src/game/transitions.ts";

/** A machine as a Mermaid state diagram, with each transition's guards. */
export function chartOf(machine: AnyStateMachine): string {
  return ["stateDiagram-v2", ...indented(inside(machine.root))].join("\n");
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function inside(node: AnyStateNode): string[] {
  const children: AnyStateNode[] = Object.values(node.states);
  const nested = (child: AnyStateNode): string[] =>
    child.type === "compound" || child.type === "parallel"
      ? [`state ${child.key} {`, ...indented(inside(child)), "}"]
      : [];
  if (node.type === "parallel")
    return children.flatMap((region, index) => [
      ...(index > 0 ? ["--"] : []),
      ...nested(region),
      ...arrowsFrom(region),
    ]);
  return [
    `[*] --> ${node.initial.target[0].key}`,
    ...children.flatMap((child) => [...nested(child), ...arrowsFrom(child)]),
  ];
}

function arrowsFrom(node: AnyStateNode): string[] {
  const arrows = new Map<string, string[]>();
  for (const { eventType, target, guard } of [...node.transitions.values(), node.always ?? []].flat()) {
    const arrow = `${node.key} --> ${(target?.[0] ?? node).key}`;
    const named = guardNames(guard)
      .filter((name) => name !== "isLegal")
      .join(", ");
    const event =
      eventType.replace(/^xstate\.after\.(\w+).*/, "after $1").replace(/^xstate\.(done|error).*/, "$1") ||
      "always";
    arrows.set(arrow, [...(arrows.get(arrow) ?? []), named ? `${event} [${named}]` : event]);
  }
  return [...arrows].map(
    ([arrow, labels]) => `${arrow}: ${labels.join(labels.join().includes("[") ? "<br>" : ", ")}`,
  );
}
