import type { BoxRow, Diagram, Gauge, Stat, Tag, UnitCard } from '../kit';
import { capitalised, modifierTags, sheetIfKnown, signed, withArguments } from '../kit';
import { driveAbility, weaponAbility } from './d20';
import { lossOf } from './harm/systems';
import { creaturePenalty, penaltyOf, rowsOf } from './harm/track';
import { bandsOf, cellsAt, speedAfter } from './movement/speed';
import { bodyOf, canAct, partsOf, publicSheetOf } from './public-sheet';
import type { PublicSheet, Sheet, Vehicle } from './sheet';
import type { SeenUnit, TableView } from './task';

export function card(view: TableView, unit: SeenUnit): UnitCard {
  const [looks, sheet] = [publicSheetOf(unit), sheetIfKnown(unit)];
  const body = sheet && bodyOf(sheet);
  const condition = looks.out || canAct(unit) ? looks.condition : 'Disabled';
  const aloft = unit.pose.altitude > 0;
  const going = looks.onFoot ? 'On foot' : looks.speed > 0 ? `${looks.speed} km/h` : aloft ? 'Hovering' : 'Stopped';
  const left = body && { value: body.boxes - Math.max(body.damage, body.stuns), of: body.boxes };
  return {
    subtitle: `${looks.model} · ${looks.scale} scale`,
    status: canAct(unit) ? going : condition,
    condition,
    wrecked: looks.out,
    // A beast of burden has no fuel to explode.
    ...(looks.out && looks.scale === 'creature' && !looks.onFoot && { out: 'stopped' }),
    creature: looks.onFoot || looks.scale === 'creature',
    underWay: looks.speed > 0,
    marks: [
      ...(aloft ? [{ badge: 'aloft' as const, text: 'Hovering' }] : []),
      ...(looks.stranded && !looks.out ? [{ badge: 'stuck' as const, text: 'Cannot move' }] : []),
    ],
    tags: tagsOf(looks, sheet),
    armour: null,
    stats: figuresOf(looks, sheet),
    ...(sheet && { diagram: diagramOf(looks, sheet) }),
    tracks: [{ label: sheet ? 'Boxes left' : 'Condition', left, note: condition }],
    gauge: sheet?.kind === 'vehicle' && !looks.out ? gaugeOf(view, sheet) : null,
    crew: [],
    actions: {
      title: 'Actions',
      note: sheet && view.fight.active === unit.id ? whatIsLeft(looks, sheet) : '',
      reacts: false,
    },
  };
}

function figuresOf({ size, armour }: PublicSheet, sheet: Sheet | null): Stat[] {
  const known = sheet && {
    Soak: bodyOf(sheet).soak,
    ...(sheet.kind === 'vehicle' ? { Drive: driveAbility(sheet) } : { Move: `${sheet.move} m` }),
    ...(sheet.weapons.length > 0 && { Weapons: weaponAbility(sheet) }),
  };
  return Object.entries({ Size: size, Armour: armour, ...known }).map(([label, value]) => ({
    label,
    value: `${value}`,
  }));
}

function tagsOf({ lost }: PublicSheet, sheet: Sheet | null): Tag[] {
  if (!sheet) return lost.map((name) => ({ text: `${name} lost`, tone: 'harm' }));
  return modifierTags(sheet.modifiers);
}

const penaltyText = (penalty: number): string => (penalty === 0 ? '0' : signed(penalty));

function rowsFor(sheet: Sheet): BoxRow[] {
  const { scale, boxes, damage, stuns } = bodyOf(sheet);
  if (scale === 'vehicle') {
    return rowsOf(boxes).map(({ name, penalty, losesOn, start, end }) => ({
      label: name,
      tone: penalty === 0 ? 'plain' : losesOn ? 'risk' : 'harm',
      boxes: Array.from({ length: end - start }, (_, i) => ({
        text: penaltyText(penalty),
        marked: start + i < damage,
      })),
      ...(end > start && {
        end: losesOn
          ? { text: `${losesOn}+`, meaning: `Then each system is lost on ${losesOn} or more` }
          : { text: 'Out', meaning: 'The last box destroys it' },
      }),
    }));
  }
  const row = (label: string, marked: number, tone: BoxRow['tone']): BoxRow => ({
    label,
    tone,
    boxes: Array.from({ length: boxes }, (_, i) => ({
      text: i + 1 < boxes ? penaltyText(creaturePenalty(boxes, i + 1)) : 'Out',
      marked: i < marked,
    })),
  });
  return [row('Wounds', damage, 'harm'), row('Stuns', stuns, 'risk')];
}

function diagramOf({ out, condition }: PublicSheet, sheet: Sheet): Diagram {
  const penalty = penaltyOf(sheet);
  const systems = (sheet.kind === 'vehicle' ? partsOf(sheet) : []).map((part) => ({
    name: part.name,
    lost: part.lost,
    note: part.protection > 0 ? signed(part.protection) : '',
    meaning: capitalised(`${part.lost ? 'lost' : `protection ${part.protection}. If lost`}, ${lossOf(part)}`),
  }));
  const effect = out ? condition : penalty < 0 ? `${signed(penalty)} to tests` : '';
  return { kind: 'boxes', rows: rowsFor(sheet), effect, systems };
}

function gaugeOf({ scene, fight }: TableView, sheet: Vehicle): Gauge {
  const distance = cellsAt(scene, sheet.speed);
  const bands = bandsOf(scene, sheet);
  return {
    bands: bands.map(({ id, label, note, min, max }) => ({
      id,
      label,
      note: note && `To ${speedAfter(scene, sheet, max)} km/h, ${note}`,
      min: Math.min(max, Math.ceil(min)),
      max: Math.max(min, Math.floor(max)),
      ...(!fight.on && { offer: withArguments('speed', { band: id }).id }),
    })),
    current: sheet.reversing ? 'reverse' : ((bands.find(({ max }) => distance <= max) ?? bands.at(-1))?.id ?? ''),
    distance,
    driven: sheet.turn.paused && Math.max(0, distance - sheet.turn.paused.left),
  };
}

function whatIsLeft({ arms, stranded }: PublicSheet, { turn: { moved, attacked, paused } }: Sheet): string {
  const left = [
    ...((moved && !paused) || stranded ? [] : ['move']),
    ...(attacked || arms.every(({ lost }) => lost) ? [] : ['attack']),
  ];
  return capitalised(`${left.join(' and ') || 'nothing'} left`);
}
