import type { Ruleset } from '../engine/contract/ruleset';
import type { LogLine, Sum, Term } from '../engine/store/log';
import { maySee, TABLE_SEAT } from '../engine/store/seat';
import type { Reader } from '../engine/store/state';
import { netOf, type PoolView, symbolsOn, wordsFor } from '../engine/store/symbol-dice';
import { project } from '../engine/visibility/projection';

const numberText = (value: number): string => String(value).replace('-', '−');

function termText({ label, value, faces, subtracted }: Term, index: number): string {
  const sign = value < 0 || subtracted ? '− ' : index > 0 ? '+ ' : '';
  return `${sign}${faces?.join('+') ?? Math.abs(value)} ${label}`;
}

function sumText({ who, terms, total, rolled }: Sum): string {
  const sum = [...terms.map(termText), `= ${numberText(total.value)} ${total.label}`].join(' ');
  return `${who ? `${who}: ` : ''}${sum}${rolled === undefined ? '' : `; rolled ${rolled}`}`;
}

function poolText({ dice, reasons, rolled }: PoolView): string[] {
  const faces = dice.map((die, i) => (rolled ? `${die} (${wordsFor(symbolsOn(die, rolled.faces[i] ?? 0))})` : die));
  const net = rolled
    ? ` = ${netOf(rolled.tally)
        .map(({ words }) => words.toLowerCase())
        .join(', ')}`
    : '';
  return [faces.join(', ') + net, reasons.join(' · ')].filter(Boolean);
}

function lineText({ says, verdict, gmVerdict, sums = [], pool, secret }: LogLine): string[] {
  const result = gmVerdict ?? verdict;
  const sentence = says.map((part) => (typeof part === 'string' ? part : part.name)).join('');
  const working = [...sums.map(sumText), ...(pool ? poolText(pool) : [])];
  return [
    `${secret ? '[secret] ' : ''}${sentence}${result ? `: ${result.text}` : ''}`,
    ...working.map((row) => `    ${row}`),
  ];
}

/**
 * Ruling: a game that was played on the GM's screen alone is logged in full, except for the units that
 * are now hidden from players.
 */
function asIfWatched(state: Reader): LogLine[] {
  const lines = state.all('log');
  if (lines.some(({ unwatched }) => !unwatched)) return [...lines];
  const unseen = new Set(state.all('unit').flatMap((unit) => (maySee(TABLE_SEAT, unit) ? [] : unit.name)));
  return lines
    .filter(({ says }) => says.every((part) => typeof part === 'string' || !unseen.has(part.name)))
    .map((line) => ({ ...line, unwatched: false }));
}

/** Ruling: the players' copy leaves out encounters that are put away with no fight yet, since those are the GM's prep. */
function playersLines(state: Reader, ruleset: Ruleset): LogLine[] {
  const lines = asIfWatched(state);
  const played = new Set([
    state.game.encounter,
    ...lines.flatMap(({ round, encounter }) => (round > 0 ? encounter : [])),
  ]);
  return lines.flatMap(
    (line) => (played.has(line.encounter) && project('log', line, { seat: TABLE_SEAT, ruleset, state })) || [],
  );
}

/** The whole log with its arithmetic, under headings for encounters and rounds. */
export function logText(
  { title, encounterNames }: { title: string; encounterNames: ReadonlyMap<string, string> },
  state: Reader,
  ruleset: Ruleset,
  secrets: boolean,
): string {
  const lines = secrets ? state.all('log') : playersLines(state, ruleset);
  const rows = lines.flatMap((line, index) => {
    const last = lines[index - 1];
    const moved = line.encounter !== last?.encounter;
    const round = line.round > 0 ? `Round ${line.round}` : 'Outside a fight';
    return [
      ...(moved ? ['', `== ${encounterNames.get(line.encounter) ?? 'A deleted encounter'} ==`] : []),
      ...(line.round !== (moved ? 0 : last?.round) ? ['', `-- ${round} --`] : []),
      ...lineText(line),
    ];
  });
  return [title, ...rows, ''].join('\n');
}
