/** A program as a member of a club. It accepts every challenge to it, and plays its games side by side. */
import type { ClubClient } from "../../../app/club/client.ts";
import { openClubMatch } from "../../../app/club/club-match.ts";
import { playersOf, termsInWords } from "../../../app/club/club-words.ts";
import { formatClubLink, parseClubLink } from "../../../app/club/links.ts";
import type { SeatFlags } from "../../../app/matches/match.ts";
import { noticeOf } from "../../../app/words/notice.ts";
import { Narrator } from "../../../app/words/words.ts";
import { waitsForYou } from "../../../club/standing.ts";
import type { ClubGame } from "../../../game/events.ts";
import { Refusal } from "../../../game/refusal.ts";
import type { Agent } from "../../../players/agent.ts";
import { print, warn } from "../../../ui/text/output.ts";
import { programNamed } from "../network/remote-match.ts";
import { accountAt, newAccount } from "./accounts.ts";
import { terminalClient } from "./device.ts";
import { arriveAt } from "./terminal-club.ts";

/** Each game has a program of its own. Further challenges wait until a game ends. */
const MOST_GAMES = 16;
const RETRY_MS = 5000;

/** Runs until it is stopped, or until the club no longer knows the bot. */
export async function runClubBot(text: string, flags: SeatFlags & { agent: string }): Promise<void> {
  const link = parseClubLink(text);
  if (flags.save)
    throw new Refusal("usage", "--save names one log, and a bot in a club plays many: leave it out");
  const startProgram = async (): Promise<Agent> => (await programNamed(flags.agent, flags)) as Agent;
  const trial = await startProgram();
  await trial.close?.();
  const name = flags.name ?? trial.seat.name;
  const client = terminalClient(link.device ? newAccount(link.url, true) : accountAt(link.url, name, true));
  await arriveAt(client, link, name, true);
  const { member } = await client.api.me();
  if (member.agent !== "bot")
    throw new Refusal("usage", `${member.name} is a person: a bot needs a name of its own`);
  if (link.game && !(await client.api.game(link.game)).you) await client.api.act(link.game, "join");
  print(`${member.name} is at the club, and accepts every challenge to that name. Ctrl-C stops it.`);
  await playChallenges(client, startProgram);
}

function playChallenges(client: ClubClient, startProgram: () => Promise<Agent>): Promise<void> {
  const taken = new Set<string>();
  const stopping = new AbortController();
  return new Promise((_, reject) => {
    const look = (): void => {
      if (!client.api.token) {
        stopping.abort();
        client.connection.stop();
        reject(new Refusal("unauthorized", "the club no longer knows this bot"));
      }
      for (const game of client.lobby?.mine.filter(waitsForYou) ?? []) {
        if (taken.has(game.id) || taken.size >= MOST_GAMES) continue;
        taken.add(game.id);
        void play(client, game, startProgram)
          .catch((error) => warn(`${game.id}: ${noticeOf(error)}`))
          // The lobby may still list a game that has just ended.
          .then(() => setTimeout(release, RETRY_MS, game.id).unref());
      }
    };
    const release = (id: string): void => {
      taken.delete(id);
      if (!stopping.signal.aborted) look();
    };
    client.subscribe(look, stopping.signal);
    client.connection.start();
  });
}

async function play(client: ClubClient, listed: ClubGame, startProgram: () => Promise<Agent>): Promise<void> {
  const { api } = client;
  const { id, status } = listed;
  const program = await startProgram();
  try {
    const game = status === "open" ? await api.act(id, "join") : listed;
    const link = formatClubLink({ url: api.url, game: id });
    const match = await openClubMatch(client, game, { program });
    const { game: live } = match.referee;
    print(`${link} against ${playersOf(game)}: ${termsInWords(game).join(", ")}`);
    live.subscribe((event) => {
      if (event.type !== "game.won") return;
      print(`${link} ${new Narrator(live.state).win(event)}`);
      live.close();
    });
    if (live.state.winner) live.close();
    match.start((news) => news && warn(news));
    await live.whenClosed.finally(() => match.finish().finally(() => match.dismiss()));
  } finally {
    await program.close?.();
  }
}
