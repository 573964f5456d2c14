import type { Badge, CrewRow, Gauge, Tag, Track, UnitCard } from '../kit';
import { capitalised, modifierTags, personAt, sheetIfKnown, signed, tagged } from '../kit';
import { BAND_LABEL, BANDS, bandRange, SPEED_MODIFIER } from './bands';
import { bandTopsOf, gearOf } from './motion';
import { ALTITUDES } from './move/altitude';
import type { SeenUnit } from './public-sheet';
import { conditionLabel, isOut, isUnderWay, publicSheetOf, type Status } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import { crewLimitOf, holderOf, integrityOf, isOpenTopped, livingOf } from './sheet/numbers';
import { isDown, type Person, postsOf } from './sheet/person';
import type { TableView } from './task';

// biome-ignore format: a table
const STATUSES: Record<Status, { badge: Badge; text: string }> = {
  burning:          { badge: 'fire',    text: 'Burning' },
  'out-of-control': { badge: 'skid',    text: 'Out of Control' },
  fallen:           { badge: 'fallen',  text: 'Fallen' },
  freefall:         { badge: 'falling', text: 'Freefall' },
  immobile:         { badge: 'stuck',   text: 'Immobile' },
  stunned:          { badge: 'dazed',   text: 'Stunned' },
};

const NO_CREW = 'No crew';

export function card(view: TableView, unit: SeenUnit): UnitCard {
  const { model, drive, size, armour, lastHit, band, reversing, abandoned, statuses, mounts } = publicSheetOf(unit);
  const condition = conditionLabel(unit);
  const marks = statuses.map((status) => STATUSES[status]);
  const crewless = abandoned && !isOut(unit);
  const sheet = sheetIfKnown(unit);
  const speed = reversing ? 'Reverse' : band ? BAND_LABEL[band] : 'On foot';
  const aloft = unit.pose.altitude > 0 && `${ALTITUDES[unit.pose.altitude]} altitude`;
  const seen = sheet
    ? []
    : tagged('plain', speed, crewless && NO_CREW, ...mounts.map(({ name, destroyed }) => !destroyed && name));
  return {
    subtitle: `${model} · ${drive} · size ${size}`,
    status: isOut(unit) ? condition : crewless ? NO_CREW : (marks[0]?.text ?? speed),
    condition: summaryOf(unit),
    wrecked: isOut(unit),
    ...(publicSheetOf(unit).condition === 'flipped' && { out: 'stopped' }),
    creature: band === null,
    underWay: isUnderWay(unit),
    marks: [
      ...(crewless ? [{ badge: 'crewless' as const, text: NO_CREW }] : []),
      ...marks,
      ...(aloft ? [{ badge: 'aloft' as const, text: ALTITUDES[unit.pose.altitude] as string }] : []),
    ],
    stats: [],
    tags: [
      ...tagged(
        'harm',
        ...statuses.map((status) =>
          status === 'burning' && sheet?.kind === 'vehicle' ? `Burning ${sheet.harm.burning}` : STATUSES[status].text,
        ),
      ),
      ...tagged('plain', aloft),
      ...seen,
      ...(sheet ? tagsOf(sheet) : []),
    ],
    armour: { values: armour, lastHit },
    tracks: [trackOf(sheet, drive === 'on foot', condition)],
    gauge: sheet?.kind === 'vehicle' ? gaugeOf(view, sheet) : null,
    crew: sheet?.kind === 'vehicle' ? sheet.crew.map(rowOf) : [],
    actions: {
      title: drive === 'on foot' ? 'Actions' : 'Maneuvers',
      note: sheet ? actionsLeft(view, unit, sheet) : '',
      reacts: true,
    },
  };
}

/** Who is Down inside a hull is known only to those who know its sheet. */
function summaryOf(unit: SeenUnit): string {
  const { condition, abandoned } = publicSheetOf(unit);
  const sheet = sheetIfKnown(unit);
  const down = sheet?.kind === 'vehicle' ? sheet.crew.filter(isDown).length : 0;
  if (down > 0) return `${condition === 'undamaged' ? '' : `${conditionLabel(unit)}, `}${down} crew Down`;
  const seen = !sheet && condition === 'undamaged' ? 'Looks undamaged' : conditionLabel(unit);
  return abandoned && !isOut(unit) ? `${NO_CREW}, ${seen.toLowerCase()}` : seen;
}

function trackOf(sheet: Sheet | null, onFoot: boolean, note: string): Track {
  const label = onFoot ? 'Wounds' : 'Integrity';
  if (!sheet) return { label, left: null, note };
  const [lost, of] =
    sheet.kind === 'figure' ? [personAt(sheet, 0).lost, personAt(sheet, 0).wounds] : [sheet.lost, integrityOf(sheet)];
  return { label, left: { value: of - lost, of }, note };
}

function gaugeOf(view: TableView, sheet: Vehicle): Gauge {
  const bands = BANDS.map((band) => ({
    id: band,
    label: BAND_LABEL[band],
    ...bandRange(bandTopsOf(sheet), band),
    note: `Tests at ${BAND_LABEL[band]} ${signed(SPEED_MODIFIER[band])}`,
    ...(!view.fight.on && { offer: `speed ${band}` }),
  }));
  return { bands, current: gearOf(sheet), distance: sheet.motion.distance, driven: sheet.turn.rest?.driven };
}

/** On foot, being Down or on fire is shown as the unit's own status. */
function personTags(person: Person, isAboard: boolean): Tag[] {
  const { stunned, fatigue, onFire, aim, braced } = person.state;
  if (isDown(person)) return tagged('harm', isAboard && 'Down');
  return [
    ...tagged('harm', stunned > 0 && `Stunned ${stunned}`, isAboard && onFire && 'On fire', fatigue > 0 && 'Fatigued'),
    ...tagged('good', aim > 0 && `Aim +${aim}`, braced && 'Braced'),
    ...tagged('plain', !person.turn.reaction && 'Reaction used'),
    ...modifierTags(person.talents),
  ];
}

function rowOf(person: Person, member: number): CrewRow {
  const able = !isDown(person) && person.state.stunned === 0 && !person.turn.done;
  return {
    id: `${member}`,
    name: person.name,
    note: `${postsOf(person).join(', ') || 'Passenger'} · ${person.wounds - person.lost} of ${person.wounds} Wounds`,
    actions: { left: able ? person.turn.halfActions : 0, of: 2, unit: 'half actions' },
    tags: personTags(person, true),
  };
}

function tagsOf(sheet: Sheet): Tag[] {
  const modifiers = modifierTags(sheet.modifiers);
  if (sheet.kind === 'figure') return [...personTags(personAt(sheet, 0), false), ...modifiers];
  const { harm, hardpoints, critical, crew } = sheet;
  const living = livingOf(sheet).length;
  const guns = hardpoints.map(({ weapon, state, jolted }) => {
    const empty = weapon.clip > 0 && weapon.loaded === 0 && 'empty';
    const trouble = state === 'working' ? empty || (jolted > 0 && 'jolted') : state;
    return trouble && `${weapon.name} ${trouble}`;
  });
  return [
    ...tagged(
      'harm',
      critical > 0 && `Critical Damage ${critical}`,
      harm.leak && 'Gas leak',
      harm.fireDamage && 'Fire Damage',
      harm.beyondRepair && 'Beyond repair',
    ),
    ...tagged(
      'risk',
      ['impaired', 'locked'].includes(harm.motive) && `Motive Systems ${harm.motive}`,
      harm.shaken > 0 && 'Shaken',
      harm.jolted > 0 && 'Jolted',
      ...guns,
    ),
    ...tagged(
      'risk',
      living === 0 ? 'Nobody aboard' : holderOf(sheet, 'operator') === undefined && 'No Operator',
      crew.length > crewLimitOf(sheet) && 'Overcrowded',
    ),
    ...tagged('plain', isOpenTopped(sheet) && 'Open-Topped', ...sheet.equipment.map(({ name }) => capitalised(name))),
    ...modifiers,
  ];
}

function actionsLeft(view: TableView, unit: SeenUnit, sheet: Sheet): string {
  const operator = sheet.crew[holderOf(sheet, 'operator') ?? -1];
  if (view.fight.active !== unit.id || !operator) return '';
  const left = ['no actions left', 'half action left', 'full action left'][operator.turn.halfActions] ?? '';
  return sheet.crew.length > 1 ? `${operator.name}: ${left}` : capitalised(left);
}
