type Fields = Record<string, unknown>;

/** React's elements and components are objects too, but only make sense whole. */
const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !('$$typeof' in value);

type Join = (ours: unknown, theirs: unknown, key: string) => unknown;

function joinFields(ours: Fields, theirs: Fields, join: Join): Fields {
  const joined = { ...ours };
  for (const [key, value] of Object.entries(theirs)) {
    if (value !== undefined) joined[key] = key in ours ? join(ours[key], value, key) : value;
  }
  return joined;
}

const inTurn: Join = (ours, theirs) => [ours, theirs].flat();

const join: Join = (ours, theirs, key) => {
  if (key === 'variants') return inTurn(ours, theirs, key);
  if (!isFields(ours) || !isFields(theirs)) return theirs;
  // A slot's styles may be a function, and merged into ours they would lose to our variants.
  return joinFields(ours, theirs, key === 'styleOverrides' ? inTurn : join);
};

/** A deep merge in which an app's styles and variants follow ours, so that both apply and theirs win. */
export const mergeOptions = <T extends object>(ours: T, theirs: T = {} as T): T =>
  join(ours, theirs, '') as T;
