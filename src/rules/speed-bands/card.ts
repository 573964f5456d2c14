import type { Gauge, Track, UnitCard } from '../../engine/card';
import { signed } from '../../engine/log';
import type { Reader } from '../../engine/state';
import type { Unit } from '../../world/unit';
import { BAND_LABEL, BANDS, bandRange, SPEED_MODIFIER } from './bands';
import { bandTopsOf, gearOf } from './motion';
import { isOut, isUnderWay, knownSheet, looksOf } from './outward';
import type { Sheet, Vehicle } from './sheet';

export function card(view: Reader, unit: Unit): UnitCard {
  const { model, drive, size, armour, lastHit, band, reversing, condition } = looksOf(unit);
  const sheet = knownSheet(unit);
  const speed = reversing ? 'Reverse' : band ? BAND_LABEL[band] : 'On foot';
  return {
    subtitle: `${model} · ${drive} · size ${size}`,
    status: isOut(unit) ? condition : speed,
    condition,
    wrecked: isOut(unit),
    underWay: isUnderWay(unit),
    figures: [],
    tags: sheet ? tagsOf(unit, sheet) : [{ text: speed, tone: 'plain' }],
    armour: { values: armour, lastHit },
    tracks: [trackOf(sheet, drive === 'on foot', condition)],
    gauge: sheet?.kind === 'vehicle' ? gaugeOf(view, sheet) : null,
    actions: {
      title: drive === 'on foot' ? 'Actions' : 'Maneuvers',
      note: sheet ? actionsLeft(view, unit, sheet) : '',
      reacts: true,
    },
  };
}

function trackOf(sheet: Sheet | null, onFoot: boolean, note: string): Track {
  const label = onFoot ? 'Wounds' : 'Integrity';
  if (!sheet) return { label, left: null, note };
  const of = sheet.kind === 'figure' ? sheet.wounds : sheet.integrity;
  return { label, left: { value: of - sheet.lost, of }, note };
}

function gaugeOf(view: Reader, sheet: Vehicle): Gauge {
  const bands = BANDS.map((band) => ({
    id: band,
    label: BAND_LABEL[band],
    ...bandRange(bandTopsOf(sheet), band),
    note: `Tests at ${BAND_LABEL[band]} ${signed(SPEED_MODIFIER[band])}`,
    ...(!view.fight.on && { offer: `speed ${band}` }),
  }));
  return { bands, current: gearOf(sheet), distance: sheet.motion.distance };
}

function tagsOf(unit: Unit, sheet: Sheet): UnitCard['tags'] {
  const tags: UnitCard['tags'] = [];
  if (sheet.kind === 'vehicle') {
    if (sheet.critical > 0) tags.push({ text: `Critical Damage ${sheet.critical}`, tone: 'harm' });
    if (sheet.crew.aboard === 'crew') tags.push({ text: 'No Operator', tone: 'risk' });
    if (sheet.crew.aboard === 'nobody') tags.push({ text: 'Nobody aboard', tone: 'risk' });
  }
  if (unit.pose.altitude > 0)
    tags.push({ text: unit.pose.altitude === 1 ? 'Low altitude' : 'High altitude', tone: 'plain' });
  if (!sheet.turn.reaction) tags.push({ text: 'Reaction used', tone: 'plain' });
  for (const { label, amount, roll, once } of sheet.modifiers) {
    tags.push({
      text: `${label} ${signed(amount)}, ${once ? `next ${roll.replace('any ', '')}` : roll}`,
      tone: 'good',
    });
  }
  return tags;
}

function actionsLeft(view: Reader, unit: Unit, { turn }: Sheet): string {
  if (view.fight.active !== unit.id) return '';
  return ['No actions left', 'Half action left', 'Full action left'][turn.halfActions] ?? '';
}
