import eventSchema from "../../schemas/event.schema.json" with { type: "json" };
import { isRecord } from "./validate.ts";

interface Shape {
  readonly $ref?: string;
  readonly const?: unknown;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly items?: Shape;
}

const SHAPES = eventSchema.definitions as Readonly<Record<string, Shape>>;

/** An event without the fields that this release does not know, or undefined for an unknown type. Only bots read this leniently. */
export function knownPartOf(event: Record<string, unknown>): object | undefined {
  const shape = Object.values(SHAPES).find(
    ({ properties }) => properties?.type && properties.type.const === event.type,
  );
  return shape && (pruned(event, shape) as object);
}

/** A fleet without the fields that a ship does not have. */
export function knownPartOfFleet(ships: unknown): unknown {
  return pruned(ships, SHAPES.Fleet);
}

function pruned(value: unknown, { $ref, properties, items }: Shape): unknown {
  if ($ref) return pruned(value, SHAPES[$ref.replace("#/definitions/", "")]);
  if (items && Array.isArray(value)) return value.map((item) => pruned(item, items));
  if (!properties || !isRecord(value)) return value;
  const known = Object.keys(value).filter((field) => Object.hasOwn(properties, field));
  return Object.fromEntries(known.map((field) => [field, pruned(value[field], properties[field])]));
}
