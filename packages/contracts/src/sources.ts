export const MAX_SOURCE_LENGTH = 80;

/** The name of a link as it is counted: in lower case, and with nothing that a server would refuse. */
export const sourceName = (given: string): string =>
  given
    .toLowerCase()
    .slice(0, MAX_SOURCE_LENGTH)
    .replace(/[\p{Cc}\p{Cs}]/gu, '')
    .trim();
