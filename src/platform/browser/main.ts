/** The script of the ordinary page. */
import { runScript } from "./run-script.ts";

runScript();
