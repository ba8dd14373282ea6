import { harmless } from "../../core/text.ts";

/** Someone's text, safe inside an element or an attribute of HTML and SVG. */
export function escaped(text: string): string {
  return harmless(text)
    .replace(/[\ufffe\uffff]/g, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
