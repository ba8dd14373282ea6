/** The HTTP API. `schemas/club.schema.json` describes each body. */
import type { FastifyInstance, FastifyRequest } from "fastify";
import { isDeviceCode, isNewChallenge, isNewMember } from "../../schemas/generated/validators.js";
import type { ClubGame, DeviceCode, Me, MoveStored } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { formatLog } from "../log/format.ts";
import { challenge, join, rematch } from "./challenges.ts";
import type { Club } from "./club.ts";
import { type Gate, signedIn } from "./gate.ts";
import { parseBody, parseMove } from "./messages.ts";
import type { GameRow } from "./store/tables.ts";
import { asSeenBy, describeGame, finishedGames, lobbyFor, logFor } from "./views.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** The id of the player whose token came with the request. */
    member?: string;
  }
}

type AboutGame = FastifyRequest<{ Params: { id: string } }>;

export function addPlayerRoutes(app: FastifyInstance, club: Club, gate: Gate): void {
  app.post("/api/players", async ({ body, ip }) => {
    gate.countSignUp(ip);
    const { name, invite, bot } = parseBody(isNewMember, body);
    gate.assertInvited(invite);
    const credentials = await club.members.add(name, bot);
    app.log.info({ player: credentials.id, playerName: name }, "a player joined the club");
    return credentials;
  });

  app.get("/api/me", async ({ member }): Promise<Me> => {
    const id = signedIn(member);
    return { member: (await club.members.byId([id]))[id], invite: gate.options.invite };
  });

  app.post(
    "/api/devices",
    async ({ member }): Promise<DeviceCode> => ({
      code: await club.members.newDeviceCode(signedIn(member)),
    }),
  );

  app.post("/api/tokens", async ({ body, ip }) => {
    gate.countSignUp(ip);
    return club.members.useDeviceCode(parseBody(isDeviceCode, body).code);
  });

  app.get("/api/lobby", async ({ member }) => {
    gate.assertMaySeeLobby(member);
    return lobbyFor(club, member);
  });
}

export function addGameRoutes(app: FastifyInstance, club: Club): void {
  const shown = async (row: Promise<GameRow>, member?: string): Promise<ClubGame> =>
    asSeenBy(await describeGame(club, await row), member);

  app.post("/api/games", async ({ body, member }) => {
    const [player, asked] = [signedIn(member), parseBody(isNewChallenge, body)];
    return shown(
      club.starts.add(player, () => challenge(club, player, asked)),
      player,
    );
  });

  app.get("/api/games", async ({ member, query }: FastifyRequest<{ Querystring: { before?: string } }>) => {
    const { before } = query;
    if (before !== undefined && !/^\d{1,15}$/.test(before))
      throw new Refusal("usage", '"before" must be the "changedAt" of a game');
    return finishedGames(club, signedIn(member), before === undefined ? undefined : Number(before));
  });

  app.get("/api/games/:id", async ({ params, member }: AboutGame) =>
    shown(club.store.read(params.id), member),
  );

  app.get("/api/games/:id/events", async ({ params, member }: AboutGame, reply) => {
    const events = await logFor(club, await club.store.read(params.id), member);
    reply.type("application/x-ndjson; charset=utf-8");
    reply.header("content-disposition", `attachment; filename="${params.id}.jsonl"`);
    return formatLog(events);
  });

  app.post("/api/games/:id/moves", async ({ params, member, body }: AboutGame): Promise<MoveStored> => {
    const [player, move] = [signedIn(member), parseMove(body)];
    const { next } = await club.games.change(params.id, (game) => game.move(player, move));
    return { next };
  });

  const actions: Record<string, (id: string, member: string) => Promise<GameRow>> = {
    join: (id, member) => club.starts.add(member, () => join(club, id, member)),
    rematch: (id, member) => club.starts.add(member, () => rematch(club, id, member)),
    "call-off": (id, member) => club.games.change(id, (game) => game.callOff(member)),
    claim: (id, member) => club.games.change(id, (game) => game.claim(member)),
  };
  for (const [name, act] of Object.entries(actions))
    app.post(`/api/games/:id/${name}`, async ({ params, member }: AboutGame) =>
      shown(act(params.id, signedIn(member)), member),
    );
}
