import { once } from "node:events";
import { clubLimits } from "../../club/limits.ts";
import { databasePlace } from "../../club/place.ts";
import { serveClub } from "../../club/serve.ts";
import { formatAddress, reachableAs } from "../../net/address.ts";
import { installFiles, pageAssets } from "../../platform/node/page-assets.ts";
import { gamePage } from "../../ui/browser/page.tsx";
import { print } from "../../ui/text/output.ts";
import { interruptible } from "../interrupt.ts";

interface Flags {
  readonly bind: string;
  readonly port: number;
  readonly url?: string;
  readonly open?: boolean;
  readonly database?: string;
  readonly limits?: number;
}

export async function run(flags: Flags): Promise<void> {
  // An installed page takes its whole site, so a club under a path cannot be installed.
  const isInstallable = !flags.url || new URL(flags.url).pathname === "/";
  const serve = async (signal: AbortSignal): Promise<void> => {
    const { club, port, invite, stop } = await serveClub({
      ...flags,
      database: databasePlace(flags.database),
      limits: clubLimits(flags.limits),
      page: () => gamePage(pageAssets("club-page"), { isClub: true, isInstallable }),
      files: installFiles(),
      log: process.stderr,
    });
    const links = flags.url
      ? [flags.url]
      : reachableAs(flags.bind).map((host) => `http://${formatAddress(host, port)}/`);
    print(
      ...links.map((link) => (invite ? `${link}#invite=${invite}` : link)),
      ...(invite ? [`Invitation: ${invite}`] : []),
      `Open the link to play. The club is kept in ${club.database.name}. Ctrl-C stops it.`,
    );
    if (!signal.aborted) await once(signal, "abort");
    await stop();
  };
  await interruptible(serve, ["SIGINT", "SIGTERM"]);
}
