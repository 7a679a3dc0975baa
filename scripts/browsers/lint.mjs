// Options for ESLint's own rules that refuse what MDN's data says one of our oldest browsers lacks.
// eslint-plugin-compat would miss static methods such as `URL.canParse`, and anything inside an `if`.
import { createRequire } from 'node:module';
import { oldestBrowsers } from './oldest.mjs';

const { api, browsers, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = oldestBrowsers('mdn');
/** The globals whose members MDN lists under an interface. */
const INSTANCES = {
  Crypto: 'crypto',
  Document: 'document',
  History: 'history',
  Location: 'location',
  Navigator: 'navigator',
  Performance: 'performance',
  Screen: 'screen',
};

const { compare } = new Intl.Collator('en', { numeric: true });

/** A partial implementation counts; one behind a flag or under another name does not. */
const gives = (version) => (entry) =>
  /\d/.test(entry.version_added) &&
  compare(entry.version_added.replace('≤', ''), version) <= 0 &&
  !(entry.version_removed && compare(entry.version_removed, version) <= 0) &&
  !(entry.flags || entry.prefix || entry.alternative_name);

/** A feature's name, and the browsers that lack it. */
function describe([key, feature]) {
  const { support } = feature.__compat;
  const lacking = OLDEST.filter(
    ([name, version]) => ![support[name] ?? []].flat().some(gives(version)),
  );
  return { key, name: key.replace(/_static$/, ''), feature, lacking };
}

/** Keys with an underscore are events and notes on behaviour, such as `worker_support`. */
const membersOf = (parent) =>
  Object.entries(parent)
    .filter(([key, feature]) => /^[a-z\d]+(_static)?$/i.test(key) && feature.__compat)
    .map(describe);

const isTooNew = ({ lacking }) => lacking.length > 0;

function advice({ lacking }) {
  const names = lacking.map(([name, version]) => `${browsers[name].name} ${version}`);
  return `It is missing in ${names.join(', ')}. See docs/browsers.md.`;
}

const owners = [...membersOf(api), ...membersOf(javascript.builtins)];
const members = [...owners, ...membersOf(javascript.builtins.Intl)].flatMap((owner) =>
  membersOf(owner.feature).map((member) => ({ ...member, owner })),
);
const tooNew = members.filter((member) => isTooNew(member) && !isTooNew(member.owner));

const globals = [
  ...owners.filter(isTooNew),
  ...tooNew.filter(({ owner }) => owner.name === 'Window'),
];

const properties = tooNew.flatMap((member) => {
  const { name } = member.owner;
  const isStatic = member.key !== member.name || name in javascript.builtins;
  const object = isStatic ? name : INSTANCES[name];
  return object ? { object, property: member.name, message: advice(member) } : [];
});

// With no types to go by, a method is known only by a name that no older one has.
// Those of the language itself are left to TypeScript, whose `lib` is ES2023.
const olderNames = new Set(members.filter((member) => !isTooNew(member)).map(({ name }) => name));
const methods = tooNew.filter(
  ({ key, owner }) => owner.name in api && /^[a-z]+[A-Z][^_]*$/.test(key) && !olderNames.has(key),
);
const methodNames = [...new Set(methods.map(({ name }) => name))].join('|');

export default {
  'no-restricted-globals': [
    'error',
    {
      globals: [...new Map(globals.map((each) => [each.name, advice(each)]))].map(
        ([name, message]) => ({ name, message }),
      ),
      checkGlobalObject: true,
    },
  ],
  'no-restricted-properties': ['error', ...properties],
  'no-restricted-syntax': [
    'error',
    {
      // `a.method?.()` has asked whether it is there.
      selector: `CallExpression[optional=false] > MemberExpression.callee > .property[name=/^(${methodNames})$/]`,
      message: 'One of our oldest browsers lacks this method. See docs/browsers.md.',
    },
    {
      selector: 'Literal[regex.flags=/v/]',
      message: 'The v flag needs Safari 17. See docs/browsers.md.',
    },
  ],
};
