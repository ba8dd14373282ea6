/** The script of a club's page: the ordinary page, with the club's client. */
import { runScript } from "../run-script.ts";
import { openPageClub } from "./page-club.ts";

runScript({ openClub: openPageClub });
