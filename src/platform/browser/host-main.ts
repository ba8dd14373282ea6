/** The script of a host's page: the ordinary page, with a guest's side of a network game. */
import { GuestSession } from "./guest.ts";
import { runScript } from "./run-script.ts";

runScript({ Guest: GuestSession });
