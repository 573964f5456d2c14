import type { CrewRow, Section, Stat, Tag, Track, UnitCard } from '../kit';
import { capitalised, modifierTags, personAt, plural, sheetIfKnown, signed, sum, tagged } from '../kit';
import { operatorsOf, pilotOf } from './crew';
import { facesOf } from './damage';
import { isInAtmosphere } from './movement/flight';
import { isAloft, isOut, publicSheetOf } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import { berthsOf, designOf, hullLeft, moveNow } from './sheet/design';
import { actionsLeft, actionsOf, CONDITIONS, isDown, type Person, vigourOf } from './sheet/person';
import { CONDITION_NAMES, type PublicSheet } from './sheet/public';
import { isCapital, shortName, withCommas } from './sheet/types';
import type { SeenUnit, TableView } from './task';

export function card(view: TableView, unit: SeenUnit): UnitCard {
  const publicSheet = publicSheetOf(unit);
  const sheet = sheetIfKnown(unit);
  const vehicle = sheet?.kind === 'vehicle' ? sheet : null;
  const { type } = publicSheet;
  const wrecked = isOut(unit);
  const condition = wrecked ? CONDITION_NAMES[publicSheet.condition] : withLosses(publicSheet);
  const marks = wrecked ? [] : marksOf(publicSheet);
  const weight = vehicle && type !== 'base' ? `${withCommas(vehicle.tonnage)} t ` : '';
  const active = view.fight.active === unit.id;
  const left = sum((sheet ? operatorsOf(sheet) : []).map(({ person }) => actionsLeft(person)));
  return {
    subtitle:
      type === 'figure' ? `${publicSheet.model}, on foot` : `${publicSheet.model} · ${weight}${shortName(type)}`,
    status: marks.at(-1)?.text ?? condition,
    condition,
    wrecked,
    creature: type === 'figure',
    underWay: !wrecked && isAloft(publicSheet.state),
    marks,
    tags: wrecked ? [{ text: condition, tone: 'harm' }] : tagsOf(view, unit, sheet),
    armour: null,
    stats: statsOf(publicSheet, sheet),
    ...(type !== 'figure' && { diagram: { kind: 'sections', sections: sectionsOf(publicSheet, vehicle) } }),
    tracks: [sheet ? trackOf(sheet) : { label: 'Condition', left: null, note: condition }],
    gauge: null,
    crew: vehicle ? crewOf(vehicle) : [],
    actions: {
      title: 'Actions',
      note: active && sheet ? `${plural(left, 'tactical action')} left` : '',
      reacts:
        sheet !== null &&
        (sheet.weapons.some(({ reflex, melee }) => reflex || melee) ||
          !!vehicle?.equipment.some(({ kind, ability }) => kind === 'decoy' || ability === 'decoy')),
    },
  };
}

function withLosses({ condition, down }: PublicSheet): string {
  if (down === 0) return CONDITION_NAMES[condition];
  return condition === 'intact' ? `${down} down` : `${CONDITION_NAMES[condition]}, ${down} down`;
}

function marksOf({ state, parts }: PublicSheet): UnitCard['marks'] {
  const marks = [
    state.flight === 'flying' && ({ badge: 'aloft', text: state.jet ? 'Jet mode' : 'Flying' } as const),
    state.prone && ({ badge: 'fallen', text: 'Prone' } as const),
    state.held && ({ badge: 'stuck', text: 'Held' } as const),
    parts.some(({ locked }) => locked) && ({ badge: 'dazed', text: 'Pervaded' } as const),
    state.flight === 'falling' && ({ badge: 'falling', text: 'Falling' } as const),
  ];
  return marks.flatMap((mark) => mark || []);
}

function statsOf({ defence, resilience, type }: PublicSheet, sheet: Sheet | null): Stat[] {
  return [
    { label: 'Defence', value: signed(defence) },
    { label: 'Resilience', value: `${resilience}` },
    ...(sheet && type !== 'base' ? [{ label: 'Move', value: `${moveNow(sheet)}` }] : []),
    ...(isCapital(type) ? [{ label: 'Harmed by', value: 'Capital' }] : []),
    ...(sheet?.kind === 'vehicle' && sheet.crew.length === 1
      ? [{ label: 'Vigour', value: `${vigourOf(personAt(sheet, 0))}`.replace('-', '−') }]
      : []),
  ];
}

function sectionsOf({ segments, parts }: PublicSheet, vehicle: Vehicle | null): Section[] {
  const left = vehicle && hullLeft(vehicle);
  return segments.map((state, index) => ({
    label: `${index + 1}`,
    note: facesOf(index + 1, segments.length),
    left: vehicle && left && { value: left[index] ?? 0, of: designOf(vehicle).hull },
    damaged: state !== 'whole',
    lost: state === 'lost',
    contents: parts
      .filter(({ segment }) => segment === index + 1)
      .map(({ name, kind, destroyed, locked }) => ({
        name,
        lost: destroyed,
        tone: locked ? 'risk' : kind === 'control' ? 'good' : 'plain',
      })),
  }));
}

function trackOf(sheet: Sheet): Track {
  if (sheet.kind === 'figure') {
    const person = personAt(sheet, 0);
    const vigour = vigourOf(person);
    return {
      label: 'Vigour',
      left: { value: Math.max(0, vigour), of: person.vigour },
      note: vigour < 0 ? `At ${signed(vigour)}` : '',
    };
  }
  const { segments, hull } = designOf(sheet);
  return { label: 'Hull', left: { value: sum(hullLeft(sheet)), of: segments * hull }, note: '' };
}

const EFFECTS = { rattled: '−1 die', concussed: 'one action', wounded: '−2 dice' };

function personTags(person: Person): Tag[] {
  if (isDown(person)) return [{ text: person.crushed ? 'Crushed' : 'Down', tone: 'harm' }];
  return CONDITIONS.flatMap((each): Tag[] =>
    person[each]
      ? [
          { text: capitalised(each), tone: 'harm' },
          { text: EFFECTS[each], tone: 'plain' },
        ]
      : [],
  );
}

function tagsOf(view: TableView, unit: SeenUnit, sheet: Sheet | null): Tag[] {
  const crashIn = sheet?.state.crashIn ?? 0;
  const harms = [
    isInAtmosphere(view, unit) && 'Crashes on its turn, unless the house rules say that this is space',
    crashIn > 0 && `Crashes in ${plural(crashIn, 'turn')}`,
    sheet?.state.slowedTo !== undefined && (sheet.state.slowedTo === 0 ? 'Stopped' : 'Slowed'),
    ...marksOf(publicSheetOf(unit)).map(({ badge, text }) => badge !== 'aloft' && text),
  ];
  const helps = [
    sheet?.state.holding && 'Grappling',
    ...(sheet?.crew ?? []).map(({ name, turn }) => turn.assisting && `${name} coordinates`),
  ];
  return [
    ...tagged('harm', ...harms),
    ...(sheet?.kind === 'figure' ? personTags(personAt(sheet, 0)) : []),
    ...tagged('good', ...helps),
    ...modifierTags(sheet?.modifiers ?? []),
  ];
}

function crewOf(vehicle: Vehicle): CrewRow[] {
  const [berths, operators, pilot] = [berthsOf(vehicle), operatorsOf(vehicle), pilotOf(vehicle)?.member];
  return vehicle.crew.map((person, member) => {
    const able = operators.some((operator) => operator.member === member);
    const where = berths[member]?.name ?? `Segment ${person.segment}`;
    return {
      id: `${member}`,
      name: person.name,
      note: `${member === pilot ? 'Pilot · ' : ''}${where} · Vigour ${vigourOf(person)}/${person.vigour}`.replace(
        ' -',
        ' −',
      ),
      actions: {
        left: able ? actionsLeft(person) : 0,
        of: person.active ? actionsOf(person) : 0,
        unit: 'tactical actions',
      },
      tags: personTags(person),
    };
  });
}
