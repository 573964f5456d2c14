/** What each folder of `src` may import. It may also import whatever those may. */
const MAY_IMPORT = {
  geometry: [],
  world: ['geometry'],
  movement: ['world'],
  'road-tiles': ['world'],
  engine: ['movement', 'road-tiles'],
  chase: ['engine'],
  rules: ['chase'],
  autopilot: ['engine'],
  formats: ['engine'],
  protocol: ['chase'],
  server: ['autopilot', 'formats', 'protocol'],
  cli: ['server', 'rules'],
  client: ['protocol', 'chase', 'autopilot'],
  render: ['engine'],
  ui: ['client', 'render', 'rules'],
};

/** The folders of `src/engine`. Each may import only those before it. */
const ENGINE = ['store', 'space', 'goals', 'visibility', 'contract', 'commands'];

/** These run the same everywhere. `scripts/pure` and `biome.json` keep the DOM, the clock and chance out of them. */
const PURE = '^src/(geometry|world|movement|road-tiles|engine|chase|rules|autopilot)/';
const PURE_PACKAGES =
  'node_modules/(zod|flatbush|honeycomb-grid|pure-rand|simplex-noise|@dice-roller/rpg-dice-roller)/';

/** A program of its own, so an entry point, though it lies beside the server that runs it. */
const FILE_READER = '^src/server/files/reader\\.ts$';

const reachOf = (folder) => [folder, ...MAY_IMPORT[folder].flatMap(reachOf)];
const inside = (folders) => `^src/(${[...new Set(folders)].join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.keys(MAY_IMPORT).map((folder) =>
      forbid(
        `layers-${folder}`,
        { path: inside([folder]), pathNot: FILE_READER },
        { path: '^src/', pathNot: inside(reachOf(folder)) },
      ),
    ),
    forbid('folder-has-no-layer', { path: '^src/', pathNot: inside(Object.keys(MAY_IMPORT)) }, {}),
    ...ENGINE.slice(0, -1).map((room, index) =>
      forbid(
        `engine-${room}`,
        { path: `^src/engine/${room}/` },
        { path: `^src/engine/(${ENGINE.slice(index + 1).join('|')})/` },
      ),
    ),
    forbid('no-cycles', {}, { circular: true }),
    forbid('only-render-imports-pixi', { pathNot: '^src/render/' }, { path: 'node_modules/@?pixi' }),
    forbid(
      'a-ruleset-imports-only-the-kit',
      { path: '^src/rules/([^/]+)/', pathNot: '^src/rules/kit/' },
      { pathNot: ['^src/rules/$1/', '^src/rules/kit/index\\.ts$', 'node_modules/zod/'] },
    ),
    forbid(
      'the-kit-knows-no-ruleset',
      { path: '^src/rules/kit/' },
      { path: '^src/rules/', pathNot: '^src/rules/kit/' },
    ),
    forbid(
      'only-entry-points-name-rules',
      { pathNot: ['^src/(rules/|cli/|ui/main\\.tsx$|ui/simulate/worker\\.ts$)', FILE_READER] },
      { path: '^src/rules/' },
    ),
    forbid('pure-code-does-no-io', { path: PURE }, { pathNot: ['^src/', PURE_PACKAGES] }),
    forbid('browser-code-imports-no-node', { pathNot: '^src/(formats|server|cli)/' }, { dependencyTypes: ['core'] }),
    forbid('source-imports-no-tooling', {}, { path: '^(test|scripts)/' }),
    forbid('imports-resolve', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
