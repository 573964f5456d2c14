import type { CrewRow, Stat, Tag, Track, UnitCard } from '../kit';
import { capitalised, modifierTags, personAt, plural, sum, totalOf } from '../kit';
import { RAM_DAMAGE, ramSpreads } from './attack/ram';
import { ableOf, emptySeats, roleOf, speedOf, whyStill, zonesAt } from './crew';
import { footprint } from './footprint';
import { mapOf } from './movement/reach';
import { isKnown, publicSheetOf } from './public-sheet';
import { isAble, type Person, type Sheet, SKILLS, type Weapon } from './sheet';
import type { PublicSheet } from './sheet/public';
import type { SeenUnit, TableView } from './task';
import { initiativeTerms } from './turns';

const present = <Item>(items: (Item | false | null | undefined)[]): Item[] =>
  items.filter((item): item is Item => !!item);

const woundsLeft = ({ wounds, taken }: Person): number => Math.max(0, wounds - taken);

function marksOf({ vehicle, speed, able, condition }: PublicSheet): UnitCard['marks'] {
  if (!vehicle || vehicle.wrecked) return [];
  return present([
    vehicle.wild && { badge: 'skid', text: 'Out of Control' },
    vehicle.burning && { badge: 'fire', text: 'On fire' },
    !able && { badge: 'crewless', text: condition },
    able && !vehicle.driven && !vehicle.wild && { badge: 'stuck', text: speed ? 'Short of crew' : 'Immobilised' },
  ]);
}

const describe = ({ name, range, damage, penetration, spread }: Weapon): string =>
  present([`${name}: ${damage}`, range, penetration > 0 && `Penetrating ${penetration}`, spread && 'Spread']).join(
    ', ',
  );

const edgeTags = ({ edge }: Person): Tag[] =>
  edge === 'none'
    ? []
    : [{ text: `${capitalised(edge)} on the next test`, tone: edge === 'advantage' ? 'good' : 'risk' }];

const carriedTags = ({ weapons }: Person): Tag[] =>
  weapons.map((weapon) => ({ text: describe(weapon), tone: 'plain' }));

function tagsOf(sheet: Sheet): Tag[] {
  const modifiers = modifierTags(sheet.modifiers);
  if (sheet.kind === 'figure')
    return [...edgeTags(personAt(sheet, 0)), ...carriedTags(personAt(sheet, 0)), ...modifiers];
  const mounts = sheet.mounts.map(
    (mount): Tag =>
      mount.lost ? { text: `${mount.name} lost`, tone: 'harm' } : { text: describe(mount), tone: 'plain' },
  );
  return [...mounts, ...modifiers];
}

function crewRows(sheet: Sheet): CrewRow[] {
  if (sheet.kind === 'figure') return [];
  return sheet.crew.map((person, member) => ({
    id: String(member),
    name: person.name,
    note: `${roleOf(person)} · ${woundsLeft(person)} of ${person.wounds} Wounds`,
    actions: { left: Number(isAble(person) && !person.acted && !person.done), of: 1, unit: 'Actions' },
    tags: isAble(person)
      ? [
          ...edgeTags(person),
          { text: SKILLS.map((skill) => `${capitalised(skill)} ${person.skills[skill]}`).join(', '), tone: 'plain' },
          ...carriedTags(person),
        ]
      : [{ text: 'Down', tone: 'harm' }],
  }));
}

/** A vehicle has no Wounds, so its summary is its crew's. */
function trackOf(sheet: Sheet | null, { vehicle, condition }: PublicSheet): Track {
  const label = vehicle ? (sheet ? 'Crew’s Wounds' : 'Condition') : 'Wounds';
  const crew = sheet?.crew ?? [];
  const left = { value: sum(crew.map(woundsLeft)), of: sum(crew.map(({ wounds }) => wounds)) };
  return left.of > 0 ? { label, left, note: '' } : { label, left: null, note: condition };
}

function statsOf(sheet: Sheet | null, { speed }: PublicSheet): Stat[] {
  const pace = { label: 'Speed', value: capitalised(speed ?? 'none') };
  if (!sheet) return [pace];
  if (sheet.kind === 'figure') {
    const { skills, armour } = personAt(sheet, 0);
    const shown = (['ranged', 'melee', 'dodge'] as const).map((skill) => ({
      label: capitalised(skill),
      value: String(skills[skill]),
    }));
    return [...shown, { label: 'Armour', value: String(armour.body) }];
  }
  const crew = sheet.crewNeeded - emptySeats(sheet).length;
  return [
    pace,
    { label: 'Crew', value: `${crew}/${sheet.crewNeeded}` },
    { label: 'Passengers', value: `${ableOf(sheet).length - crew}/${sheet.passengers}` },
  ];
}

function turnNote(view: TableView, sheet: Sheet | null): string {
  if (!sheet || !view.fight.on || whyStill(sheet)) return '';
  return sheet.turn.moved ? 'Move spent' : 'Move left';
}

export function card(view: TableView, unit: SeenUnit): UnitCard {
  const publicSheet = publicSheetOf(unit);
  const sheet = isKnown(unit) ? unit.sheet : null;
  const { vehicle, condition } = publicSheet;
  const marks = marksOf(publicSheet);
  const evading = vehicle?.evading && (sheet ? `Evading, −${sheet.turn.evasion} SL` : 'Evading');
  const lastCritical = sheet?.kind === 'vehicle' && sheet.harm.criticals.at(-1);
  const { front = 0, side = 0 } = vehicle?.armour ?? {};
  return {
    subtitle: present([
      publicSheet.model,
      capitalised(publicSheet.size),
      unit.present && mapOf(view).at(unit.pose).name,
    ]).join(' · '),
    status:
      marks[0]?.text ??
      (vehicle?.evading ? 'Evading' : vehicle?.sound ? capitalised(publicSheet.speed ?? '') : condition),
    condition,
    wrecked: vehicle ? vehicle.wrecked : !publicSheet.able,
    creature: !vehicle,
    underWay: vehicle?.underWay ?? false,
    marks: unit.pose.altitude > 0 ? [...marks, { badge: 'aloft', text: 'In the air' }] : marks,
    tags: present<Tag>([
      ...marks.map(({ text }): Tag => ({ text, tone: 'harm' })),
      evading ? { text: evading, tone: 'good' } : null,
      sheet?.turn.willEvade && { text: 'Will evade', tone: 'good' },
      lastCritical ? { text: `Last critical: ${lastCritical}`, tone: 'risk' } : null,
      vehicle && vehicle.nextHit !== 'as it lies' && { text: `Next attack hits the ${vehicle.nextHit}`, tone: 'risk' },
      ...(sheet
        ? tagsOf(sheet)
        : [...new Set(publicSheet.weapons.map(({ name }) => name))].map((text): Tag => ({ text, tone: 'plain' }))),
    ]),
    armour: vehicle && { values: { front, right: side, rear: side, left: side }, lastHit: vehicle.lastHit },
    stats: statsOf(sheet, publicSheet),
    tracks: [trackOf(sheet, publicSheet)],
    gauge: null,
    crew: sheet ? crewRows(sheet) : [],
    actions: { title: 'Actions', note: turnNote(view, sheet), reacts: false },
  };
}

export function derive(sheet: Sheet): Stat[] {
  const zones = zonesAt(speedOf(sheet));
  const { length, width } = footprint(sheet);
  const stopped = whyStill(sheet);
  return present<Stat>([
    stopped
      ? { label: 'Move', value: stopped, tone: 'risk' }
      : { label: 'Move', value: `${plural(zones, 'zone')}, or Run ${zones + 1}` },
    { label: 'Initiative', value: String(totalOf(initiativeTerms(sheet))) },
    sheet.kind === 'vehicle' && {
      label: 'Ram',
      value: `${RAM_DAMAGE[sheet.size]} + SL${ramSpreads(sheet.size) ? ', Spread' : ''}`,
    },
    { label: 'On the map', value: `${length} × ${width} m` },
  ]);
}
