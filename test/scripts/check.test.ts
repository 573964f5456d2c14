import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../server/harness';

// A check that scans nothing passes. So each one is run here on a small project that breaks its rules.

function outputOf(tool, args, files) {
  const root = folderWith(files);
  for (const name of ['.dependency-cruiser.js', 'biome.json', 'package.json', 'tsconfig.json', 'scripts/pure']) {
    cpSync(name, join(root, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const run = spawnSync(process.execPath, [resolve('node_modules', tool), ...args], { cwd: root, encoding: 'utf8' });
  expect(run.status).not.toBe(0);
  return run.stdout + run.stderr;
}

test('each import rule finds its breach, and nothing else is found', () => {
  const breaches = {
    'src/world/up.ts': ["import type { T } from '../engine/leaf';", 'layers-world'],
    'src/ui/down.ts': ["import '../server/leaf';", 'layers-ui'],
    'src/stray/file.ts': ["import '../engine/leaf';", 'folder-has-no-layer'],
    'src/engine/loop-a.ts': ["import './loop-b';", 'no-cycles'],
    'src/engine/type-loop-a.ts': ["import type { B } from './type-loop-b'; export type A = B[];", 'no-cycles'],
    'src/engine/store/back.ts': ["import '../commands/leaf';", 'engine-store'],
    'src/client/draw.ts': ["import 'pixi.js';", 'only-render-imports-pixi'],
    'src/rules/one/index.ts': ["import '../two/index';", 'a-ruleset-imports-only-the-kit'],
    'src/rules/one/deep.ts': ["import '../../engine/leaf';", 'a-ruleset-imports-only-the-kit'],
    'src/rules/kit/nosy.ts': ["import '../two/index';", 'the-kit-knows-no-ruleset'],
    'src/ui/panel.ts': ["import '../rules/registry';", 'only-entry-points-name-rules'],
    'src/engine/net.ts': ["import 'express';", 'pure-code-does-no-io'],
    'src/client/disk.ts': ["import 'node:fs';", 'browser-code-imports-no-node'],
    'src/client/lost.ts': ["import './gone';", 'imports-resolve'],
  };
  const lawful = {
    'src/engine/leaf.ts': "import 'zod'; import type { U } from './types'; export type T = U;",
    'src/engine/types.ts': 'export type U = 1;',
    'src/engine/type-loop-b.ts': "import type { A } from './type-loop-a'; export type B = A[];",
    'src/engine/commands/leaf.ts': "import '../leaf';",
    'src/rules/kit/index.ts': "import '../../engine/leaf';",
    'src/engine/loop-b.ts': "import './loop-a';",
    'src/server/leaf.ts': "import 'node:fs'; import '../engine/leaf';",
    'src/render/stage.ts': "import 'pixi.js';",
    'src/rules/two/index.ts': "import 'zod'; import '../kit';",
    'src/rules/registry.ts': "import './two/index';",
    'src/ui/main.tsx': "import '../rules/registry';",
  };
  const files = { ...lawful, ...Object.fromEntries(Object.entries(breaches).map(([file, [code]]) => [file, code])) };
  const output = outputOf('dependency-cruiser/bin/dependency-cruise.mjs', ['src'], files);
  const found = [...output.matchAll(/error\S* (\S+): \S*?(src\/[\w/.-]+)/g)].map(([, rule, file]) => `${rule} ${file}`);
  expect(found.sort()).toEqual(
    Object.entries(breaches)
      .map(([file, [, rule]]) => `${rule} ${file}`)
      .sort(),
  );
});

test('pure code cannot name the DOM, Node, a timer or the network', () => {
  const names = ['document', 'process', 'setTimeout', 'performance', 'fetch', 'crypto', 'console'];
  const output = outputOf('typescript/bin/tsc', ['-p', 'scripts/pure'], {
    'src/geometry/impure.ts': `export const used = [${names}];`,
    // A package's types could bring the DOM's back in.
    'src/geometry/packages.ts': ['zod', 'honeycomb-grid', 'pure-rand/distribution/uniformInt', 'simplex-noise']
      .map((name) => `import '${name}';`)
      .join(''),
  });
  for (const name of names) expect(output).toContain(`Cannot find name '${name}'`);
});

test('pure code cannot use the clock or Math.random', () => {
  const code = 'export const used = [Date.now(), Math.random()];';
  const output = outputOf('@biomejs/biome/bin/biome', ['lint', '--vcs-enabled=false', '--colors=off', 'src'], {
    'src/rules/one/impure.ts': code,
    'src/server/free.ts': code,
  });
  expect(output).toMatch(/impure\.ts\S* lint\/\w+\/noRestrictedGlobals/);
  expect(output).toMatch(/impure\.ts\S* lint\/\w+\/noJsRestrictedProperties/);
  expect(output).not.toContain('free.ts');
});
