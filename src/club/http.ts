/** The web server around a club: its limits, its refusals, the page and the socket. */
import websocket from "@fastify/websocket";
import {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  fastify,
  LogController,
} from "fastify";
import { Refusal, type RefusalCode } from "../game/refusal.ts";
import { pageHandler } from "../net/page-server.ts";
import type { Club } from "./club.ts";
import { Followers } from "./followers.ts";
import { Gate, type GateOptions } from "./gate.ts";
import { MOST_BODY_BYTES } from "./limits.ts";
import { addGameRoutes, addPlayerRoutes } from "./routes.ts";
import { ClubSocket } from "./sockets.ts";

export interface HttpOptions extends GateOptions {
  page(): string;
  /** What is served beside the page, by path. */
  readonly files?: ReadonlyMap<string, { readonly type: string; readonly body: string | Buffer }>;
  isHealthy(): boolean;
  /** Takes one line of JSON at a time. Without it, nothing is logged. */
  readonly log?: { write(line: string): void };
}

/** Any other code says that the request itself is wrong, which is 400. */
const STATUSES: Partial<Record<RefusalCode, number>> = {
  unauthorized: 401,
  "not-invited": 403,
  forbidden: 403,
  "not-found": 404,
  "name-taken": 409,
  "out-of-order": 409,
  "wrong-player": 409,
  "already-shot": 409,
  "game-over": 409,
  "too-large": 413,
  "too-many": 429,
  unavailable: 503,
};

const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

export async function clubApp(club: Club, options: HttpOptions): Promise<FastifyInstance> {
  const app = fastify({
    logger: options.log ? { stream: options.log } : false,
    // A line for every move would cost more than the move. `refuse` logs what went wrong.
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (logger) => logger,
    bodyLimit: MOST_BODY_BYTES,
    requestTimeout: 15_000,
    connectionTimeout: 75_000,
    return503OnClosing: false,
    // Only a proxy on this machine or its private network is believed about a caller's address.
    trustProxy: options.url ? "loopback, uniquelocal" : false,
    frameworkErrors: refuse,
  });
  app.server.maxConnections = club.limits.connections;
  await app.register(websocket, {
    options: { maxPayload: MOST_BODY_BYTES },
    errorHandler: (_, socket) => socket.terminate(),
  });
  app.decorateRequest("member");
  // Every body is JSON, whatever its header says, so `curl -d` works as it is.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "string" }, (_, text, done) => done(null, text));
  app.setErrorHandler(refuse);
  app.setNotFoundHandler(() => {
    throw new Refusal(
      "not-found",
      "there is nothing at this address: the club is at /, and its API under /api/",
    );
  });

  const gate = new Gate(club, options);
  app.addHook("onRequest", async (request, reply) => {
    const { url, headers, ip } = request;
    reply.headers(HEADERS);
    if (url === "/healthz") return;
    gate.assertOwnSite(headers);
    // Any other kind of authorization is meant for a proxy.
    request.member = await gate.admit(ip, /^Bearer +(.*)/i.exec(headers.authorization ?? "")?.[1]);
  });

  app.get("/healthz", async () => {
    if (!options.isHealthy())
      throw new Refusal("unavailable", "the club is stopping, or cannot reach its database");
    return { ok: true };
  });
  const sendPage = pageHandler(options.page, () => true);
  for (const path of ["/", "/games/:id"])
    app.get(path, (request, reply) => sendPage(request.raw, reply.hijack().raw));
  for (const [path, { type, body }] of options.files ?? [])
    app.get(path, (_, reply) => reply.type(type).send(body));
  addPlayerRoutes(app, club, gate);
  addGameRoutes(app, club);
  await addSocketRoute(app, club, gate);
  return app;
}

async function addSocketRoute(app: FastifyInstance, club: Club, gate: Gate): Promise<void> {
  const followers = new Followers(club);
  const byAddress = new Map<string, Set<ClubSocket>>();
  const most = club.limits.socketsPerAddress;
  const preValidation = async ({ ip, ws }: FastifyRequest): Promise<void> => {
    if (!ws) throw new Refusal("usage", "this address is for a WebSocket");
    if ((byAddress.get(ip)?.size ?? 0) >= most)
      throw new Refusal("too-many", `the limit is ${most} sockets from one address: close one`);
  };
  app.get("/api/live", { websocket: true, preValidation }, (socket, { ip, raw }) => {
    const added = new ClubSocket(socket, raw.socket, ip, {
      gate,
      games: club.games,
      followers,
      log: app.log,
    });
    const sockets = (byAddress.get(ip) ?? new Set()).add(added);
    byAddress.set(ip, sockets);
    socket.on("close", () => sockets.delete(added) && sockets.size === 0 && byAddress.delete(ip));
  });

  club.onStored = (append) => {
    const { id, status, winner } = append.after;
    if (status !== append.before.status)
      app.log.info({ game: id, status, winner }, "a game changed its status");
    followers.onStored(append);
  };
  club.onNotice = (notice) => followers.onNotice(notice);
  await club.database.listen((notice) => {
    followers.onNotice(notice);
    if (notice.game) return;
    club.members.forgetTokens();
    for (const sockets of byAddress.values())
      for (const socket of sockets) socket.checkToken((token) => club.members.signIn(token));
  });
}

/** Logs the route and never the address or the body, which may hold a secret. */
function refuse(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalFor(error);
  const status = STATUSES[refusal.code] ?? 400;
  const facts = { route: request.routeOptions.url, status, code: refusal.code, player: request.member };
  if (status >= 500 && refusal !== error) request.log.error({ ...facts, err: error }, "a request failed");
  else if (status !== 429) request.log.info(facts, "a request was refused");
  reply.code(status).type("application/json").send(refusal.toJSON());
}

function refusalFor(error: FastifyError | Refusal): Refusal {
  if (error instanceof Refusal) return error;
  const { statusCode = 500, message } = error;
  if (statusCode === 413) return new Refusal("too-large", `a request may have ${MOST_BODY_BYTES} bytes`);
  if (statusCode < 500) return new Refusal("usage", message);
  return new Refusal(
    "unavailable",
    "the club could not do that just now: send it again, with the same key if it is a move",
  );
}
