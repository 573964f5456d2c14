// Packs the project, installs the tarball as a user would, and tries the `hexroad` command from another folder.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const { version, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'hexroad é '));
const installed = join(folder, 'node_modules', 'hexroad');

const run = (command, cwd = folder) => execSync(command, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
const hexroad = (args) => run(`"${join(folder, 'node_modules', '.bin', 'hexroad')}" ${args}`);

function install() {
  const [{ filename, size }] = JSON.parse(run(`npm pack --json --pack-destination "${folder}"`, process.cwd()));
  writeFileSync(join(folder, 'package.json'), '{}');
  run(`npm install ./${filename} --prefer-offline --no-audit --no-fund --loglevel=error`);
  return `${filename} (${Math.round(size / 1000)} kB)`;
}

function checkCommands() {
  assert.equal(hexroad('--version').trim(), version);
  assert.match(hexroad('--help'), /^Usage: hexroad/);
  writeFileSync(join(folder, 'a.zip'), readFileSync('test/formats/fixtures/table-1.zip'));
  assert.match(hexroad('inspect a.zip'), /Title: +Lay-by/);
  assert.equal(JSON.parse(hexroad('simulate a.zip --runs 1 --json')).runs, 1);
}

function checkNotices() {
  const notices = readFileSync(join(installed, 'dist/app/THIRD-PARTY-LICENCES.md'), 'utf8');
  for (const name of ['@fontsource/barlow', 'lucide-preact', 'pixi.js'])
    assert.ok(notices.includes(`## ${name} `), name);
}

async function checkServer() {
  const args = ['--host', '127.0.0.1', '--port', '0', '--no-open', '--data', 'saves'];
  const stdio = ['ignore', 'pipe', 2];
  const server = spawn(process.execPath, [join(installed, bin.hexroad), ...args], { cwd: folder, stdio });
  const exited = once(server, 'exit');
  try {
    const [printed] = await Promise.race([once(server.stdout, 'data'), exited]);
    const [origin] = /http:\/\/[\d.:]+/.exec(printed) ?? assert.fail('The server did not start.');
    const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(origin)).text());
    assert.equal((await fetch(origin + script)).status, 200);
    // A token needs the database, the picture library and its second process.
    const body = readFileSync('test/formats/fixtures/vehicle-1.json');
    const design = await (await fetch(`${origin}/api/garage/import`, { method: 'POST', body })).json();
    assert.match(design.art ?? design.refused, /^picture:/);
    assert.equal((await fetch(`${origin}/tokens/${design.art.split(':')[1]}/FF0000/normal`)).status, 200);
  } finally {
    server.kill();
    await exited;
  }
}

try {
  const tarball = install();
  checkCommands();
  checkNotices();
  await checkServer();
  console.log(`${tarball} installs and runs.`);
} finally {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
