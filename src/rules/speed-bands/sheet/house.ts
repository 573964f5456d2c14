import { z } from 'zod';
import { choice, extraField, flag, whole } from '../../kit';

const criticalRow = z.strictObject({
  effect: choice('The part is', ['jolted', 'impaired', 'jammed', 'locked', 'destroyed', 'unharmed']),
  also: choice('And', ['nothing', 'control test', 'out of control', 'crew hit', 'fire']),
  extra: extraField('Also'),
});

/** The Hull's results, in their usual order. */
// biome-ignore format: a list
const HULL_EFFECTS = [
  'heavy jolt', 'gas leak', 'thrown about', 'live cable', 'plating lost',
  'blast inside', 'torn open', 'torn open and alight', 'gutted', 'blown apart',
] as const;

const hullRow = z.strictObject({ effect: choice('Result', [...HULL_EFFECTS, 'nothing']), extra: extraField('Also') });
export type HullRow = z.infer<typeof hullRow>;

const criticalTable = <Row extends z.ZodType>(title: string, row: Row): z.ZodArray<Row> =>
  z.array(row).length(10).meta({ title, widget: 'table' });
const degrees = (title: string): z.ZodInt => whole(title, 1, 360);

export const houseSchema = z.strictObject({
  turningPerBand: whole('Extra turning length', 0, 10, 'Metres for each band above Slow'),
  cover: whole('Cover, to hit', -60, 0),
  sizeHindersJink: flag('A Jink takes off the size modifier'),
  lowMetres: whole('Low altitude', 1, 500, 'In metres'),
  highMetres: whole('High altitude', 1, 500, 'In metres'),
  heavyRepair: whole('Heavy repairs', -60, 0),
  criticalRepair: whole('Critical repairs', -60, 0),
  arcs: z
    .strictObject({
      fixed: degrees('Fixed'),
      hull: degrees('Hull'),
      sponson: degrees('Sponson'),
      turret: degrees('Turret'),
      pintle: degrees('Pintle'),
    })
    .meta({ title: 'Arcs, in degrees' }),
  hull: criticalTable('Hull criticals, 1 to 10', hullRow),
  motive: criticalTable('Motive Systems criticals, 1 to 10', criticalRow),
  weapon: criticalTable('Weapon criticals, 1 to 10', criticalRow),
  turret: criticalTable('Turret criticals, 1 to 10', criticalRow),
});

export type HouseRules = z.infer<typeof houseSchema>;
export type CriticalRow = z.infer<typeof criticalRow>;

type Row = [CriticalRow['effect'], CriticalRow['also']];

// biome-ignore format: a table
const CRITICALS: [motive: Row, weapon: Row, turret: Row][] = [
  [['jolted',    'nothing'],        ['jolted',    'nothing'],  ['jolted',    'nothing']],
  [['jammed',    'nothing'],        ['jammed',    'nothing'],  ['jammed',    'nothing']],
  [['jolted',    'control test'],   ['impaired',  'nothing'],  ['impaired',  'nothing']],
  [['impaired',  'nothing'],        ['jammed',    'crew hit'], ['jolted',    'crew hit']],
  [['impaired',  'control test'],   ['locked',    'nothing'],  ['locked',    'nothing']],
  [['impaired',  'out of control'], ['locked',    'crew hit'], ['locked',    'crew hit']],
  [['locked',    'control test'],   ['destroyed', 'nothing'],  ['locked',    'fire']],
  [['locked',    'out of control'], ['destroyed', 'crew hit'], ['destroyed', 'nothing']],
  [['destroyed', 'out of control'], ['destroyed', 'fire'],     ['destroyed', 'crew hit']],
  [['destroyed', 'fire'],           ['destroyed', 'fire'],     ['destroyed', 'fire']],
];

const column = (index: 0 | 1 | 2): CriticalRow[] =>
  CRITICALS.map((row) => ({ effect: row[index][0], also: row[index][1] }));

export const DEFAULT_HOUSE: HouseRules = {
  turningPerBand: 2,
  cover: -20,
  sizeHindersJink: false,
  lowMetres: 10,
  highMetres: 50,
  heavyRepair: -10,
  criticalRepair: -20,
  arcs: { fixed: 10, hull: 45, sponson: 180, turret: 360, pintle: 360 },
  hull: HULL_EFFECTS.map((effect) => ({ effect })),
  motive: column(0),
  weapon: column(1),
  turret: column(2),
};

/** The height of each altitude band. */
export const altitudeMetres = ({ house }: { house: HouseRules }): number[] => [0, house.lowMetres, house.highMetres];
