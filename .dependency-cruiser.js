/** The module boundaries of docs/programmers/architecture.md. `npm run lint` checks them, type imports included. */
const TEST_FILES = ['\\.test\\.tsx?$', '/testing/'];

/** The workspace packages that each package may import. */
const PACKAGE_DEPENDENCIES = {
  game: [],
  protocol: ['game'],
  bots: ['game'],
  server: ['game', 'protocol', 'bots', 'i18n'],
  client: ['game', 'protocol', 'bots', 'i18n'],
};

/** Each package's top-level directories, lowest first. A layer imports only from itself and the layers before it. */
const LAYERS = {
  game: ['random', 'table', 'cards', 'rules', 'knowledge', 'versions', 'boardgame'],
  server: ['platform', 'match', 'features', 'transport', 'cli'],
  client: ['base', 'api', 'shell', 'table', 'features', 'pages'],
};

const packageRules = Object.entries(PACKAGE_DEPENDENCIES).map(([name, dependencies]) => ({
  name: 'package-dependencies',
  comment: `packages/${name} may import only: ${dependencies.join(', ') || 'itself'}.`,
  from: { path: `^packages/${name}/src/` },
  to: {
    path: '^(packages|tools|tests|scripts)/',
    pathNot: `^packages/(${[name, ...dependencies].join('|')})/`,
  },
}));

const layerRules = Object.entries(LAYERS).flatMap(([name, layers]) =>
  layers.slice(0, -1).map((layer, index) => ({
    name: 'layer-order',
    comment: `The layers of packages/${name}, lowest first: ${layers.join(', ')}.`,
    from: { path: `^packages/${name}/src/${layer}/` },
    to: { path: `^packages/${name}/src/(${layers.slice(index + 1).join('|')})/` },
  })),
);

const featureInternals = { path: '/src/features/[^/]+/', pathNot: '/src/features/[^/]+/index\\.tsx?$' };

const rules = [
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'no-directory-cycles', scope: 'folder', from: { path: '^packages/' }, to: { circular: true } },
  // dependency-cruiser does not know the built-in `node:ffi`.
  { name: 'no-unresolved-imports', from: {}, to: { couldNotResolve: true, pathNot: '^(virtual:|ffi$)' } },
  ...packageRules,
  {
    name: 'package-by-name',
    comment: 'Import another package by its name, not by a relative path.',
    from: { path: '^packages/([^/]+)/' },
    to: { path: '^packages/', pathNot: '^packages/$1/', dependencyTypes: ['local'] },
  },
  {
    name: 'no-node-modules-in-browser',
    from: {
      path: '^packages/(game|protocol|bots|client)/src/',
      pathNot: '^packages/protocol/src/node\\.ts$',
    },
    to: { dependencyTypes: ['core'] },
  },
  ...layerRules,
  {
    name: 'match-internals',
    comment: 'A feature uses Services<...> from feature.ts, and MatchRepository through its index.ts.',
    from: { path: '^packages/server/src/features/[^/]+/' },
    to: {
      path: '^packages/server/src/match/(match-services|registry|engine|changes|repository/(?!index\\.ts))',
    },
  },
  {
    name: 'feature-api',
    comment: 'Import a feature only through its index.ts.',
    from: { path: '^packages/', pathNot: '/src/features/[^/]+/' },
    to: featureInternals,
  },
  {
    name: 'feature-api',
    comment: 'Import another feature only through its index.ts.',
    from: { path: '/src/features/([^/]+)/' },
    to: { ...featureInternals, pathNot: [featureInternals.pathNot, '/src/features/$1/'] },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: { path: TEST_FILES },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'types', 'default'],
    },
  },
};
