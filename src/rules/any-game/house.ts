import { z } from 'zod';
import * as kit from '../kit';
import { HOUSE_SECTIONS } from './forms';
import { freshTurn, type Sheet, statsSchema, TRACKS_NOTE, trackFields, UNARMOURED } from './sheet';

const { choice, diceField } = kit;

const statField = (title: string, help: string) =>
  kit.picking('stats', 'None', diceField(title, help, false), 'A number');

const tracksSchema = kit.listField('Tracks', z.strictObject(trackFields), { name: 'Fuel', max: 10 }, 8, 1);

const ATTACKS = { one: 'One', seat: 'One for each seat', weapon: 'One with each weapon', any: 'Any number' };

/** The game. Any dice that are left empty are the table's to roll. */
const houseFields = z.strictObject({
  grid: choice('Usual grid', kit.GRID_KINDS, kit.GRID_NAMES),
  measure: kit.measureSchema.meta({ title: 'Usual scale', inline: true }),
  tracks: tracksSchema.describe(`What a new unit starts with. ${TRACKS_NOTE}`),
  stats: statsSchema,
  byFacing: kit.flag('Armour by facing'),
  attacks: choice('Attacks in a turn', ['one', 'seat', 'weapon', 'any'], ATTACKS),
  wins: choice('A roll succeeds', ['high', 'low'], { high: 'At or over the number', low: 'At or under the number' }),
  toHit: diceField('Roll to hit', 'Such as 1d20+Aim'),
  against: statField('Number to hit', 'A stat of the target’s, or a number'),
  cover: kit.whole('Cover', 0, 100, 'Taken off the chance to hit, in points of the roll'),
  initiative: diceField('Initiative', 'Such as 1d20+Speed. The highest goes first.'),
  collision: diceField('Collision damage', 'Such as 1d6'),
  collisionPer: kit.distanceField('For each', 'Of closing speed', 0.1),
  control: diceField('Control roll', 'Such as 1d20+Handling'),
  controlAgainst: statField('Number for control', 'A number, or one of its own stats'),
  crashTest: kit.flag('Control test after a collision').optional(),
});

export const houseSchema = houseFields.meta({ sections: HOUSE_SECTIONS });
export type House = z.infer<typeof houseSchema>;

export const DEFAULT_HOUSE: House = {
  grid: 'square',
  measure: { length: 5, unit: 'feet', diagonal: 1 },
  tracks: [{ name: 'Hit points', max: 20 }],
  stats: [],
  byFacing: false,
  attacks: 'seat',
  wins: 'high',
  cover: 2,
  collisionPer: 10,
};

/** A blank vehicle and a blank figure, with the game's tracks and stats, and sized to its cells. */
export function templatesFor({ measure: { length: cell, unit }, tracks, stats, byFacing }: House): kit.Template[] {
  const cells = (count: number): number => kit.convertLength(Math.min(10_000, count * cell), unit, unit);
  const body = (seat: string) => ({
    ...{ unit, stats, armour: 0, modifiers: [], turn: freshTurn(), crew: [{ name: seat, owner: null }] },
    tracks: tracks.map((track) => ({ ...track, lost: 0 })),
    weapons: [{ name: 'Weapon', range: cells(12), arc: 360, points: 0 }],
  });
  const vehicle: Sheet = {
    kind: 'vehicle',
    ...{ topSpeed: cells(12), acceleration: cells(4), braking: cells(6), run: cells(2), reverse: cells(2), speed: 0 },
    ...{ sharpestTurn: 45, keepsMoving: true, drifts: false, length: cells(2), width: cells(1) },
    ...body('Driver'),
    ...(byFacing && { facings: { ...UNARMOURED } }),
  };
  const figure: Sheet = { kind: 'figure', move: cells(6), ...body('Figure') };
  return [
    { id: 'vehicle', name: 'Vehicle', art: 'buggy', description: 'Blank, for your own numbers', sheet: vehicle },
    { id: 'figure', name: 'Figure', art: 'figure', description: 'Blank, on foot', sheet: figure },
  ];
}
