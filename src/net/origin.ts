/** Which web pages may open a socket to a host. */

/** Endings that no one can register, and so no web site can have. */
const PRIVATE = /\.(local|localhost|localdomain|lan|home|home\.arpa|internal|test|example|invalid)$/;

/** An address, or a name that only a local network gives. An attacker could point a public name at this machine. */
export function isPrivateName(hostname: string): boolean {
  return /^[\d.]+$|^\[|^[^.]+$/.test(hostname) || PRIVATE.test(hostname);
}

export interface Caller {
  /** Only a browser sends one. */
  readonly origin?: string;
  /** The names that it asked for, directly or through a proxy. */
  readonly hosts: readonly (string | undefined)[];
  /** Whether it sent the key that only the host's own page has. */
  readonly hasKey: boolean;
}

/** `publicUrl` is where the person says that the page is reached. */
export function mayConnect({ origin, hosts, hasKey }: Caller, publicUrl?: string): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  if (publicUrl && origin === new URL(publicUrl).origin) return true;
  const { protocol, host, hostname } = new URL(origin);
  // Under TLS, the certificate proves who owns the name.
  const isTrustedName = protocol === "https:" || (protocol === "http:" && isPrivateName(hostname));
  return isTrustedName && (hasKey || hosts.some((each) => each?.toLowerCase() === host));
}
