import type { JSX, Ref } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hasFacings, previewHarm, type Span } from '../../client/harm-preview';
import { rangeOf } from '../../engine/store/notation/expression';
import { readDice } from '../../engine/store/notation/read';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { MAX_AMOUNT, type VerbOf, verbOn } from '../../engine/store/verb';
import { capitalised } from '../../engine/store/words';
import type { Facing } from '../../world/facing';
import { HarmHeader, HarmResults } from './HarmResults';
import { causeOf, type QuickProps } from './item';

/** `toward` is the facing towards where the harm comes from, or any side of a unit that has no facings. */
type Aim = Facing | 'toward' | 'direct';
type Blow = VerbOf<'damage' | 'heal'>;

const SIDES: Facing[] = ['front', 'left', 'right', 'rear'];
/** Each is a dry run or several, at every key that is typed. */
const MOST_PREVIEWED = 6;

interface Amount extends Span {
  dice?: string;
  explodes: boolean;
}

function readAmount(text: string): Amount | Refusal {
  const expression = readDice(text);
  if ('refused' in expression) return expression;
  const { least, most, explodes } = rangeOf(expression);
  if (most < 1) return refuse('That comes to less than 1.');
  if (most > MAX_AMOUNT) return refuse(`That could come to more than ${MAX_AMOUNT}.`);
  return { least: Math.max(0, least), most, explodes, ...(expression.groups.length > 0 && { dice: text }) };
}

interface Props extends QuickProps {
  field: Ref<HTMLInputElement>;
  /** Only the unit's name and its track are shown. */
  folded: boolean;
}

/** Damage or healing, by a number or dice, with what it would do. */
export function Harm({ board, units, field, folded }: Props): JSX.Element {
  const { link, ruleset, quickMenu } = board;
  const { view } = link;
  const { from, facing = null, track: asked } = quickMenu.request.value ?? {};
  const [heals, setHeals] = useState(false);
  const [text, setText] = useState('');
  const [picked, setPicked] = useState<Aim | null>(facing);
  const [pickedTrack, setTrack] = useState(asked);

  const cards = units.length === 1 ? units.map((unit) => ruleset.card(view, unit)) : [];
  const tracks = cards.flatMap((card) => card.tracks).filter(({ named }) => named);
  const shownTrack = tracks.find(({ label }) => label === pickedTrack);
  const track = shownTrack?.label;

  const faced = units.filter((unit) => hasFacings(view, ruleset, unit));
  const aims: Aim[] = [...(from || faced.length === 0 ? (['toward'] as const) : SIDES), 'direct'];
  const aim = picked && aims.includes(picked) ? picked : (aims[0] as Aim);
  const amount = text.trim() ? readAmount(text) : null;
  const valid = amount && !('refused' in amount) ? amount : null;
  const verb: Blow = heals
    ? { kind: 'heal', amount: valid?.most ?? 1, track }
    : {
        kind: 'damage',
        amount: valid?.most ?? 1,
        facing: SIDES.find((side) => side === aim) ?? 'front',
        ignoresArmour: aim === 'direct',
        cause: causeOf(board),
        track,
      };
  const results = units
    .slice(0, MOST_PREVIEWED)
    .flatMap((unit) =>
      valid && !folded ? { unit, ...previewHarm(view, ruleset, unit, verbOn(unit, verb, from) as Blow, valid) } : [],
    );

  const struck = faced.flatMap((unit): [string, Facing][] => {
    const own = verbOn(unit, verb, from);
    return own.kind === 'damage' && !own.ignoresArmour && !folded ? [[unit.id, own.facing]] : [];
  });
  useLayoutEffect(() => {
    quickMenu.struck.value = Object.fromEntries(struck);
    return () => {
      quickMenu.struck.value = {};
    };
  }, [quickMenu, struck.join()]);

  const apply = (event: Event): void => {
    event.preventDefault();
    if (!valid) return;
    const ids = units.map(({ id }) => id);
    void link.send({ type: 'verb', units: ids, verb, from: from && { x: from.x, y: from.y }, dice: valid.dice });
    quickMenu.close();
  };
  const armour = faced[0] && cards[0]?.armour?.values;
  const labelOf = (each: Aim): string =>
    each === 'toward' ? (faced.length > 0 ? 'Nearest facing' : 'Against armour') : capitalised(each);
  return (
    <form class="harm-form" onSubmit={apply}>
      <HarmHeader
        board={board}
        units={units}
        track={results[0]?.track?.after ? results[0].track : shownTrack && { ...shownTrack, after: null }}
      />
      {!folded && (
        <>
          <div class="harm-amount">
            <fieldset class="choices" aria-label="Damage or heal">
              <Choice name="kind" label="Damage" checked={!heals} onPick={() => setHeals(false)} />
              <Choice name="kind" label="Heal" checked={heals} onPick={() => setHeals(true)} />
            </fieldset>
            <input
              ref={field}
              aria-label="Amount"
              aria-invalid={amount !== valid}
              placeholder="7 or 2d6"
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              value={text}
              onInput={({ currentTarget }) => setText(currentTarget.value)}
            />
            <button type="submit" class="primary" disabled={!valid}>
              Apply
            </button>
          </div>
          {tracks.length > 1 && (
            <select
              aria-label="Track"
              value={track ?? tracks[0]?.label}
              onChange={({ currentTarget }) => setTrack(currentTarget.value)}
            >
              {tracks.map(({ label }) => (
                <option key={label} value={label}>
                  {label}
                </option>
              ))}
            </select>
          )}
          <fieldset class="choices facings" aria-label="Where it strikes" disabled={heals}>
            {aims.map((each) => (
              <Choice
                key={each}
                name="facing"
                label={labelOf(each)}
                note={armour && !from ? (armour[each as Facing] ?? 0) : undefined}
                title={each === 'direct' ? 'Past its armour' : undefined}
                checked={!heals && each === aim}
                onPick={() => setPicked(each)}
              />
            ))}
          </fieldset>
          <output class="harm-results">
            {amount && 'refused' in amount && <p class="risk">{amount.refused}</p>}
            {!amount && <p>Type a number, or dice such as 1d6, then Enter</p>}
            <HarmResults results={results} heals={heals} of={units.length} />
            {valid?.explodes && <p>More, if a die explodes</p>}
          </output>
        </>
      )}
    </form>
  );
}

interface ChoiceProps {
  name: string;
  label: string;
  note?: number;
  title?: string;
  checked: boolean;
  onPick(): void;
}

function Choice({ name, label, note, title, checked, onPick }: ChoiceProps): JSX.Element {
  return (
    <label title={title}>
      <input type="radio" name={name} checked={checked} onChange={onPick} />
      {label} {note !== undefined && <b>{note}</b>}
    </label>
  );
}
