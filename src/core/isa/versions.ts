/** An ISA version as a number that sorts: 8.6 is 806. */
export type Version = number;

/** Each released ISA version with the first CUDA toolkit that has it. */
export const CUDA_RELEASES = {
  ...{ "1.0": "1.0", "1.1": "1.1", "1.2": "2.0", "1.3": "2.1", "1.4": "2.2", "1.5": "2.3" },
  ...{ "2.0": "3.0", "2.1": "3.1", "2.2": "3.2", "2.3": "4.0", "3.0": "4.1", "3.1": "5.0", "3.2": "5.5" },
  ...{ "4.0": "6.0", "4.1": "6.5", "4.2": "7.0", "4.3": "7.5", "5.0": "8.0" },
  ...{ "6.0": "9.0", "6.1": "9.1", "6.2": "9.2", "6.3": "10.0", "6.4": "10.1", "6.5": "10.2" },
  ...{ "7.0": "11.0", "7.1": "11.1", "7.2": "11.2", "7.3": "11.3", "7.4": "11.4", "7.5": "11.5" },
  ...{ "7.6": "11.6", "7.7": "11.7", "7.8": "11.8", "8.0": "12.0", "8.1": "12.1", "8.2": "12.2" },
  ...{ "8.3": "12.3", "8.4": "12.4", "8.5": "12.5", "8.6": "12.7", "8.7": "12.8", "8.8": "12.9" },
  ...{ "9.0": "13.0", "9.1": "13.1", "9.2": "13.2" },
};

export type VersionName = keyof typeof CUDA_RELEASES;

export function parseVersion(text: string): Version {
  const [major, minor] = text.split(".");
  return Number(major) * 100 + Number(minor);
}

export function formatVersion(version: Version): string {
  return `${Math.floor(version / 100)}.${version % 100}`;
}

/** Ascending. */
export const VERSIONS: readonly Version[] = Object.keys(CUDA_RELEASES).map(parseVersion);
export const LATEST_VERSION: Version = Math.max(...VERSIONS);
