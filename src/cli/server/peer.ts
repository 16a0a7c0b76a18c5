import { readFile } from "node:fs/promises";
import type { Socket } from "node:net";

/** The kernel's lists of sockets. A client on IPv6 reaches an IPv4 listener too, and is then in the second. */
const SOCKET_TABLES = ["/proc/net/tcp", "/proc/net/tcp6"];
/** 127.0.0.0/8 as the tables write it, least significant byte first, before the port. */
const LOOPBACK = /7F:[\dA-F]{4}$/;
const ROOT = 0;

const portOf = (address: string): number => Number.parseInt(address.slice(-4), 16);

/** Whether the tables show that this user, or root, holds the client's end of a loopback connection. */
export function isOwnedBy(user: number, tables: string, clientPort: number, serverPort: number): boolean {
  // A socket that its owner has closed is listed without an inode, and as root's.
  const owners = tables.split("\n").flatMap((row) => {
    const [, local = "", remote = "", , , , , owner, , inode] = row.trim().split(/\s+/);
    const isClient = portOf(local) === clientPort && portOf(remote) === serverPort && LOOPBACK.test(remote);
    return isClient && inode !== "0" ? Number(owner) : [];
  });
  return owners.length > 0 && owners.every((owner) => owner === user || owner === ROOT);
}

/** Loopback is open to every user of a shared machine. Linux, where such machines run, says who has connected. */
export async function isFromThisUser({ remotePort = 0, localPort = 0 }: Socket): Promise<boolean> {
  if (process.platform !== "linux") return true;
  const tables = await Promise.all(SOCKET_TABLES.map((path) => readFile(path, "utf8").catch(() => "")));
  // WSL 1 and some sandboxes list no sockets at all, not even the listener's.
  const hasRows = tables.some((table) => table.trim().includes("\n"));
  return !hasRows || isOwnedBy(process.getuid?.() ?? ROOT, tables.join("\n"), remotePort, localPort);
}
