/** All that the odds' thread needs, so that its bundle is small and starts quickly. */
export { oddsFrom } from "../../odds/odds.ts";
