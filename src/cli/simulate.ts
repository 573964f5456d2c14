import { existsSync } from 'node:fs';
import { type Following, followingFrom } from '../autopilot/following';
import { MAX_ROUNDS } from '../autopilot/game';
import { drawLabelOf, type Results, sharesOf } from '../autopilot/results';
import { MAX_RUNS, simulate as playMany, whyNotSimulate } from '../autopilot/simulation';
import { encountersAfter, openStarter } from '../engine/commands/setup/open';
import { type Ruleset, startersOf } from '../engine/contract/ruleset';
import { seededStreams } from '../engine/store/dice';
import type { Put } from '../engine/store/records';
import { plural } from '../engine/store/words';
import { encounterIn, overviewOf } from '../formats/files/reading';
import { RULESETS } from '../rules/registry';
import { Failure } from '../server/failure';
import { parsed } from './arguments';
import { holdsZip, printable } from './files';
import type { Subcommand } from './subcommand';

const OPTIONS = {
  runs: { type: 'string', default: '100' },
  seed: { type: 'string', default: '1' },
  json: { type: 'boolean' },
} as const;

const STARTERS = startersOf(RULESETS).filter(({ starter }) => !starter.setup);
const KNOWN = STARTERS.map(({ starter }) => starter.id).join(', ');

interface Scenario {
  title: string;
  ruleset: Ruleset;
  records: Put[];
  following: Following;
}

async function scenarioOf(name: string): Promise<Scenario> {
  const found = STARTERS.find(({ starter }) => starter.id === name);
  if (found) {
    const { ruleset, starter } = found;
    const opening = starter.build();
    const records = openStarter(ruleset, opening, seededStreams(0));
    return { title: starter.title, ruleset, records, following: encountersAfter(ruleset, opening) };
  }
  if (!existsSync(name))
    throw new Failure(printable(`There is no starter or file called "${name}". The starters are ${KNOWN}.`));
  const opened = await holdsZip(name);
  const file = opened instanceof Object ? opened : await overviewOf(name, RULESETS);
  if ('refused' in file) throw new Failure(printable(`${name}: ${file.refused}`));
  const read = async (id: string): Promise<Put[] | undefined> => {
    const records = await encounterIn(name, file.ruleset, id);
    return 'refused' in records ? undefined : records;
  };
  return { ...file, following: await followingFrom(file.records, read) };
}

function wholeNumber(option: string, text: string, min: number, max: number): number {
  if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Failure(printable(`--${option} takes a whole number from ${min} to ${max}, not "${text}".`));
}

function inWords(title: string, seed: number, results: Results): string {
  const { runs, finished, endings, draws, meanRounds, fewestRounds, mostRounds, losses } = results;
  const share = (count: number): string => `${Math.round((100 * count) / runs)}%`.padStart(5);
  const shares = sharesOf(results);
  const labels = [...shares.map(({ label }) => label), ...losses.map(({ name, side }) => `${name} (${side})`)];
  const width = Math.max(20, ...labels.map(({ length }) => length + 1));
  const row = (label: string, value: string): string => `  ${label.padEnd(width)}${value}`;
  return [
    `${title}: ${plural(runs, 'run')}, seed ${seed}`,
    ...shares.map(({ label, runs: won }) => row(label, share(won))),
    row(drawLabelOf(results), share(draws)),
    row(`Open after ${MAX_ROUNDS} rounds`, share(runs - finished)),
    row('Rounds', `${meanRounds.toFixed(1).padStart(5)}, from ${fewestRounds} to ${mostRounds}`),
    'Why they ended',
    ...endings.map(({ text, runs: count }) => ` ${share(count)}  ${text}`),
    `${'Losses'.padEnd(width + 2)} Lost  Off the map`,
    ...losses.map(({ name, side, lost, gone }) =>
      row(`${name} (${side})`, `${share(lost)}${share(gone).padStart(13)}`),
    ),
  ]
    .map(printable)
    .join('\n');
}

/** On standard error, so that the output is the results alone. A log gets a line for each tenth. */
function showProgress(done: number, runs: number): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(done < runs ? `\rPlayed ${done} of ${runs}` : '\r\x1b[K');
  else if (done % Math.ceil(runs / 10) === 0) stderr.write(`Played ${done} of ${runs}\n`);
}

export const simulate: Subcommand = {
  usage: 'SCENARIO [--runs N] [--seed S] [--json]',
  summary: `Plays an encounter ${OPTIONS.runs.default} times on autopilot. SCENARIO is an exported table or encounter, or one of\n  ${KNOWN}.`,
  async run(args) {
    const { values, positionals } = parsed({ args, options: OPTIONS, allowPositionals: true });
    const [name] = positionals;
    if (name === undefined || positionals.length > 1)
      throw new Failure(`hexroad simulate takes one scenario: an exported table, or one of ${KNOWN}.`);
    const runs = wholeNumber('runs', values.runs, 1, MAX_RUNS);
    const seed = wholeNumber('seed', values.seed, -(2 ** 31), 2 ** 32 - 1);
    const { title, ruleset, records, following } = await scenarioOf(name);
    const error = whyNotSimulate(records);
    if (error) throw new Failure(printable(`${name}: ${error}`));
    let latest: Results | undefined;
    for (latest of playMany(ruleset, records, runs, seed, following)) showProgress(latest.runs, runs);
    return values.json ? JSON.stringify(latest) : inWords(title, seed, latest as Results);
  },
};
