import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Ajv, type SchemaObject } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { compile } from "json-schema-to-typescript";

const OUT = "schemas/generated";

/** Turns the JSON Schemas into TypeScript types, and into AJV validators that need no compiling at start-up. */
export async function generate(): Promise<void> {
  const schemas: SchemaObject[] = readdirSync("schemas")
    .filter((name) => name.endsWith(".schema.json"))
    .map((name) => JSON.parse(readFileSync(`schemas/${name}`, "utf8")));
  const checks = Object.fromEntries(schemas.flatMap(checksOf));
  const ajv = new Ajv({
    schemas: schemas.map(withoutProse),
    inlineRefs: false,
    unicode: false,
    logger: false,
    code: { source: true, esm: true },
  });
  const declarations = Object.keys(checks).map(
    (name) => `export const is${name}: ValidateFunction<types.${name}>;`,
  );

  mkdirSync(OUT, { recursive: true });
  writeFileSync(`${OUT}/types.ts`, await typesOf(schemas));
  const named = Object.entries(checks).map(([name, ref]) => [`is${name}`, ref]);
  writeFileSync(`${OUT}/validators.js`, trimmed(standalone.default(ajv, Object.fromEntries(named))));
  writeFileSync(`${OUT}/definitions.ts`, definitionsOf(schemas) + patternsOf(schemas));
  writeFileSync(
    `${OUT}/validators.d.ts`,
    [
      'import type { ValidateFunction } from "ajv";',
      'import type * as types from "./types.ts";',
      ...declarations,
    ].join("\n"),
  );
}

/** The web page has to be small, so this removes what `complaint` in src/log/validate.ts never reads. */
function trimmed(code: string): string {
  const unused = [
    /schemaPath:"[^"]*",/g,
    /(?<=keyword:"(type|required|additionalProperties|enum|const|pattern)",params:{.{0,200}?}),message:.*?"(?=}[\];])/g,
    // AJV passes these on for coercion and `$data`, which no schema uses.
    /, parentData, parentDataProperty, rootData=data|,parentData(:[^,]+)?,parentDataProperty(:[^,]+)?,rootData/g,
  ];
  return unused.reduce((rest, part) => rest.replace(part, ""), code);
}

function withoutProse(schema: SchemaObject): SchemaObject {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "description" && typeof value === "string" ? undefined : value,
  );
}

/** A message describes a pattern in the words of its schema. */
function patternsOf(schemas: SchemaObject[]): string {
  const words: Record<string, string> = {};
  JSON.stringify(schemas, (_, value) => {
    if (typeof value?.pattern === "string") words[value.pattern] ??= value.description;
    return value;
  });
  return `export const PATTERNS: Record<string, string> = ${JSON.stringify(words)};\n`;
}

/** One export each, so that a bundle holds only those that it uses. */
function definitionsOf(schemas: SchemaObject[]): string {
  return schemas
    .flatMap((schema) => Object.entries(withoutProse(schema).definitions ?? {}))
    .map(([name, definition]) => `export const ${name} = ${JSON.stringify(definition)};\n`)
    .join("");
}

/** Each member of a union gets its own validator, so that an error names one field and not every alternative. */
function checksOf(schema: SchemaObject): [name: string, ref: string][] {
  const members: { $ref: string }[] | undefined = schema.oneOf ?? schema.anyOf;
  if (!members) return [[schema.title, schema.$id as string]];
  return members.map(({ $ref }) => [$ref.replace("#/definitions/", ""), `${schema.$id}${$ref}`]);
}

function typesOf(schemas: SchemaObject[]): Promise<string> {
  const definitions = Object.fromEntries(
    schemas.flatMap(({ $id, $schema, title, definitions = {}, ...root }) => [
      [title, root],
      ...Object.entries(definitions),
    ]),
  );
  const roots = schemas.map(({ title }) => ({ $ref: `#/definitions/${title}` }));
  const merged = JSON.stringify({ anyOf: roots, definitions }, (key, value) =>
    key === "if" || key === "then" ? undefined : value,
  );
  const local = merged
    .replace(/\w+\.schema\.json#/g, "#")
    .replaceAll('"event.schema.json"', '"#/definitions/GameEvent"');
  return compile(JSON.parse(local), "AnySchema", {
    bannerComment: "// Generated from schemas/*.schema.json by `npm run build`.",
    ignoreMinAndMaxItems: true,
    additionalProperties: false,
  });
}
