// The stored format. It is a lasting promise: docs/storage.md is its specification.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { LinkState } from "../../core/link/link.ts";
import type { Edit } from "../../core/service/index.ts";
import { applyChanges } from "./changes.ts";

/** All about a document but its text. */
export interface Entry extends Pick<LinkState, "selection" | "view"> {
  id: string;
  /** The file or example that it came from. */
  name?: string;
  /** False only while it is an untouched copy of a file or an example. */
  isOwn: boolean;
  preview: string;
  length: number;
  usedAt: number;
  /** The number of its last change. */
  revision: number;
}

/** A whole text, or edits listed from the end of the text backwards. */
export type Change = string | Edit[];

export interface Write {
  entry: Entry;
  change?: Change;
}

interface Schema extends DBSchema {
  documents: { key: string; value: Entry };
  changes: { key: [id: string, revision: number]; value: Change };
}

const STORES = ["documents", "changes"] as const;
let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("ptx-playground", 1, {
    upgrade(db) {
      db.createObjectStore("documents", { keyPath: "id" });
      db.createObjectStore("changes");
    },
    // A later release, in another tab, must be able to upgrade.
    blocking: () => connection?.then((db) => db.close()).then(forget),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

const changesOf = (id: string, below = Number.POSITIVE_INFINITY) =>
  IDBKeyRange.bound([id, 0], [id, below], false, true);

/** Whether the document's text is now stored. It is not if edits came for a document that is gone. */
export async function write({ entry, change }: Write): Promise<boolean> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const changes = transaction.objectStore("changes");
  const { id, revision } = entry;
  if (typeof change === "string") {
    const requests = [
      changes.delete(changesOf(id, revision)),
      changes.put(change, [id, revision]),
      transaction.objectStore("documents").put(entry),
    ];
    // From here on the browser finishes the write even if the page closes.
    transaction.commit();
    await Promise.all([...requests, transaction.done]);
    return true;
  }

  async function append() {
    if (!(await changes.getKey([id, change ? revision - 1 : revision]))) return false;
    await Promise.all([change && changes.put(change, [id, revision]), transaction.objectStore("documents").put(entry)]);
    return true;
  }
  return (await Promise.all([append(), transaction.done]))[0];
}

/** The last used comes first. */
export async function listEntries(): Promise<Entry[]> {
  const entries = await (await database()).getAll("documents");
  return entries.sort((a, b) => b.usedAt - a.usedAt);
}

export async function readText(id: string): Promise<string | undefined> {
  const changes = await (await database()).getAll("changes", changesOf(id));
  return changes.length > 0 ? applyChanges(changes) : undefined;
}

export async function remove(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  await Promise.all([
    transaction.objectStore("documents").delete(id),
    transaction.objectStore("changes").delete(changesOf(id)),
    transaction.done,
  ]);
}
