const TESTS = '\\.(test|stories)\\.tsx?$';
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const SERVER = 'apps/server/src';
const FEATURES = 'packages/features/src';
const BASE = ['platform', 'accounts', 'catalogue'];
const DOMAINS = [...BASE, 'money', 'video', 'audience', 'live', 'backstage'];

/** Each area, and the others that it may import. docs/architecture.md draws them. */
const AREAS = {
  [SERVER]: {
    platform: [],
    accounts: ['platform'],
    catalogue: ['platform', 'accounts'],
    money: BASE,
    video: BASE,
    audience: BASE,
    live: [...BASE, 'money', 'video'],
    backstage: [...BASE, 'money', 'video', 'audience', 'live'],
    demo: DOMAINS,
    app: [...DOMAINS, 'demo'],
  },
  [FEATURES]: {
    runtime: [],
    accounts: ['runtime'],
    catalogue: ['runtime', 'accounts'],
    money: ['runtime', 'accounts', 'catalogue'],
    live: ['runtime', 'accounts', 'catalogue', 'money'],
    backstage: ['runtime', 'accounts', 'catalogue', 'money'],
    browser: ['runtime', 'accounts', 'catalogue'],
  },
};

const arrows = Object.entries(AREAS).flatMap(([root, areas]) => [
  ...Object.entries(areas).map(([area, below]) =>
    rule(
      `area-${area}`,
      `${root}/${area} may import ${below.join(', ') || 'no other area'}. Move the use case to an area above both, or announce it on the event bus.`,
      { path: `^${root}/${area}/`, pathNot: TESTS },
      { path: `^${root}/`, pathNot: `^${root}/(${[area, ...below].join('|')})/` },
    ),
  ),
  rule(
    'inside-an-area',
    `Put it in a module inside one of the areas: ${Object.keys(areas).join(', ')}.`,
    {
      path: `^${root}/`,
      pathNot: [`^${root}/(${Object.keys(areas).join('|')})/[^/]+/`, `^${root}/(testing|browser)/`],
    },
    {},
  ),
]);

/** A module, which is a folder in an area, reaches another only through its index. */
const throughIndex = (name, root, open) =>
  rule(
    name,
    'Import the other folder’s index.ts, and export what you need from there.',
    { path: `^${root}/(browser|[^/]+/[^/]+)/`, pathNot: [TESTS, '/testing/'] },
    { path: `^${root}/`, pathNot: [`^${root}/$1/`, `^${root}/[^/]+/[^/]+/index\\.ts$`, ...open] },
  );

module.exports = {
  forbidden: [
    rule(
      'no-cycles',
      'Move the use case that spans both into a module above them.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    rule(
      'ui-takes-values',
      'ui takes values and callbacks. Do this in a feature and pass the result as a prop; links go through the provided link component.',
      { path: '^packages/ui/' },
      {
        path: [
          '^packages/features/',
          '^apps/',
          packages(
            'redux',
            'react-redux',
            '@reduxjs',
            'redux-saga',
            'typed-redux-saga',
            'axios',
            'ethers',
            'react-router',
            'react-router-dom',
          ),
        ],
      },
    ),
    rule(
      'only-ui-draws',
      'Only ui styles, or runs a media engine. Build a component there, with a story.',
      { pathNot: '^packages/ui/' },
      { path: packages('@mui', '@emotion', 'hls\\.js', 'three', 'media-chrome', 'formik') },
    ),
    rule(
      'features-render-nothing',
      'A feature renders nothing and knows no router. Give a hook, and join it to a screen in apps/web.',
      { path: '^packages/features/' },
      {
        path: [
          '^packages/ui/',
          '^apps/',
          packages('react-dom', 'react-router', 'react-router-dom'),
        ],
      },
    ),
    rule(
      'web-only-wires',
      'The web app makes no call and holds no rule. Put it in a feature, and use that feature’s hook or loader.',
      { path: '^apps/web/src/' },
      {
        path: [
          '^apps/server/',
          '^packages/features/src/runtime/(resources|feeds)/',
          packages('axios', 'redux', '@reduxjs', 'redux-saga', 'typed-redux-saga', 'ethers', 'yup'),
        ],
      },
    ),
    rule(
      'server-shares-only-contracts',
      'Put what both sides need in packages/contracts.',
      { path: '^apps/server/' },
      { path: ['^packages/(ui|features)/', '^apps/web/'] },
    ),
    rule(
      'contracts-stand-alone',
      'Contracts import no other workspace. Move the shared part here.',
      { path: '^packages/contracts/' },
      { path: ['^packages/(ui|features)/', '^apps/'] },
    ),
    ...arrows,
    throughIndex('features-through-index', FEATURES, []),
    throughIndex('modules-through-index', SERVER, [
      '^apps/server/src/app/app/',
      '/tables\\.ts$',
      '/StartupError\\.ts$',
    ]),
    rule(
      'only-the-ledger-moves-money',
      'Only the ledger changes a balance. Call its `transfer`.',
      { path: '^apps/server/src/', pathNot: ['^apps/server/src/money/ledger/', TESTS] },
      { path: '^apps/server/src/money/ledger/tables\\.ts$' },
    ),
    rule(
      'testing-stays-in-tests',
      'Only tests and stories use test set-up and fixtures.',
      { pathNot: [TESTS, '/(testing|fixtures|foundations)/', '[tT]esting\\.ts$'] },
      { path: '^(apps|packages)/.*/(testing|fixtures)/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@houselights/source', 'import', 'node', 'default'],
      extensions: ['.ts', '.tsx', '.js', '.mjs'],
    },
  },
};
