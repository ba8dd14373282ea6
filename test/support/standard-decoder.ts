// Tests of the source get the `TextDecoder` that scripts/build.ts gives to the bundles.
import { TextDecoder } from "@exodus/bytes/encoding-lite.js";

globalThis.TextDecoder = TextDecoder;
