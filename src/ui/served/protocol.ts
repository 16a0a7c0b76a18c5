// What the page and the command's server agree on. A cached page may be older than the server, so only add to it.

/** Gives a `FileStatus`, or `null` where no file is served: on a static host, it is a file that says so. */
export const STATUS_PATH = "served.json";
/** Gives the file's text, or fails with the reason. */
export const TEXT_PATH = "served.txt";

export interface FileStatus {
  /** Tells this file from one that a later run serves on the same port. */
  id: string;
  name: string;
  /** Changes whenever the file is written. Absent while there is no such file. */
  version?: string;
}
