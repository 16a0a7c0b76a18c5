import { expect, test } from "vitest";
import { isOwnedBy } from "./peer.ts";

const row = (local, remote, owner, inode = 77) =>
  `  1: ${local} ${remote} 01 00000000:00000000 00:00000000 00000000 ${owner} 0 ${inode} 1`;
const [CLIENT, SERVER] = ["0100007F:C000", "0100007F:12B5"];
const mapped = (address) => `0000000000000000FFFF0000${address}`;

test.each([
  ["the same user", row(CLIENT, SERVER, 1000), true],
  ["root", row(CLIENT, SERVER, 0), true],
  ["the same user over IPv6", row(mapped(CLIENT), mapped(SERVER), 1000), true],
  ["another user", row(CLIENT, SERVER, 1001), false],
  ["another user over IPv6", row(mapped(CLIENT), mapped(SERVER), 1001), false],
  ["a socket that is already closed", row(CLIENT, SERVER, 0, 0), false],
  ["a client that is not listed", "", false],
])("%s", (_name, client, expected) => {
  expect(isOwnedBy(1000, `${row(SERVER, CLIENT, 1000)}\n${client}`, 0xc000, 0x12b5)).toBe(expected);
});
