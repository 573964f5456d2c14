import type { Track } from '../engine/contract/card';
import { type DryRun, dryRuns } from '../engine/contract/dry-run';
import type { Ruleset } from '../engine/contract/ruleset';
import type { Sum, Term } from '../engine/store/log';
import type { Reader } from '../engine/store/state';
import type { VerbOf } from '../engine/store/verb';
import type { Unit } from '../world/unit';

// What damage or healing would do, in words, from dry runs of the ruleset's own code.

export interface Span {
  least: number;
  most: number;
}

export interface HarmPreview {
  /** Such as "21 − 12 left armour". */
  sum: string | null;
  /** Such as "9 damage". */
  result: string;
  /** The track that it changes, or else the first, with what would be left of it. */
  track: (Track & { after: Span | null }) | null;
  /** Such as "A roll follows". */
  next: string | null;
}

const spanOf = (values: readonly number[]): Span => ({ least: Math.min(...values), most: Math.max(...values) });

export const spanInWords = ({ least, most }: Span): string => (least === most ? `${least}` : `${least}–${most}`);

/** Beside a minus sign, a dash would read as another. */
const termInWords = ({ least, most }: Span): string => (least === most ? `${least}` : `(${least} to ${most})`);

const alternatives = (texts: readonly (string | undefined)[]): string =>
  [...new Set(texts.filter(Boolean))].join(' or ');

/** The first term is the amount, whose label is worth showing only where the rules have scaled it. */
function sumInWords(sums: readonly Sum[], amounts: Span, facing: string | null): string | null {
  const [, ...rest] = sums[0]?.terms ?? [];
  const start = spanOf(sums.map(({ terms }) => terms[0]?.value ?? 0));
  const isScaled = start.most !== amounts.most;
  const opening = isScaled ? `${termInWords(amounts)} counts as ${termInWords(start)}` : termInWords(start);
  const inWords = ({ value, label, subtracted }: Term): string =>
    `${value < 0 || subtracted ? '−' : '+'} ${Math.abs(value)} ${label === 'armour' && facing ? `${facing} armour` : label}`;
  const counts = ({ value, label }: Term): boolean => value !== 0 || label.endsWith('armour');
  const others = rest.filter(counts).map(inWords);
  return isScaled || others.length > 0 ? [opening, ...others].join(' ') : null;
}

function trackChanged(view: Reader, ruleset: Ruleset, unit: Unit, runs: readonly DryRun[]): HarmPreview['track'] {
  const after = runs.map((run) => ruleset.card(run.view, run.unit).tracks);
  const tracks = ruleset.card(view, unit).tracks.map((track) => {
    const values = after.flatMap((each) => each.find(({ label }) => label === track.label)?.left?.value ?? []);
    return { ...track, after: values.some((value) => value !== track.left?.value) ? spanOf(values) : null };
  });
  return tracks.find((track) => track.after) ?? tracks[0] ?? null;
}

/** With dice, `amounts` is the least and the most that they can come to. */
export function previewHarm(
  view: Reader,
  ruleset: Ruleset,
  unit: Unit,
  verb: VerbOf<'damage' | 'heal'>,
  amounts: Span,
): HarmPreview {
  const untouched: DryRun = { view, unit, reports: [], goesOn: false };
  const runs = [...new Set([amounts.least, amounts.most])].flatMap((amount) =>
    amount < 1 ? untouched : dryRuns(view, ruleset, unit, { ...verb, amount }),
  );
  const track = trackChanged(view, ruleset, unit, runs);
  const goingOn = runs.filter(({ goesOn }) => goesOn).length;
  const next = goingOn === 0 ? null : goingOn === runs.length ? 'A roll follows' : 'A roll may follow';
  const before = ruleset.card(view, unit).condition;
  const conditions = runs.map((run) => ruleset.card(run.view, run.unit).condition);
  const becomes = conditions.some((each) => each !== before) ? alternatives(conditions) : '';

  if (verb.kind === 'heal') {
    const mends = runs.some((run) => JSON.stringify(run.unit.sheet) !== JSON.stringify(unit.sheet));
    return { sum: null, result: mends ? becomes || 'Mends it' : 'No effect', track, next };
  }
  const blows = runs.map(({ reports }) => reports.find(({ sums }) => sums?.length));
  const sums = blows.map((blow) => blow?.sums?.at(-1));
  const last = sums.at(-1);
  if (!last) {
    const verdicts = runs.map(({ reports: [first] }) => (first?.gmVerdict ?? first?.verdict)?.text);
    return { sum: null, result: alternatives(verdicts) || becomes || 'No effect', track, next };
  }
  // Dice that come to nothing have no sum.
  const nothing: Sum = {
    terms: last.terms.map((term, i) => (i ? term : { ...term, value: 0 })),
    total: { ...last.total, value: 0 },
  };
  const all = sums.map((sum) => sum ?? nothing);
  const facing = hasFacings(view, ruleset, unit) ? verb.facing : null;
  const { least, most } = spanOf(all.map((sum) => sum.total.value));
  const result = most < 0 ? 'no harm' : `${spanInWords({ least: Math.max(0, least), most })} ${last.total.label}`;
  return { sum: sumInWords(all, amounts, facing), result, track, next };
}

/** A figure's armour is the same all round. */
export const hasFacings = (view: Reader, ruleset: Ruleset, unit: Unit): boolean =>
  (unit.sheet as { kind: string }).kind !== 'figure' && ruleset.card(view, unit).armour !== null;
