export { whyNot } from "./explain.ts";
