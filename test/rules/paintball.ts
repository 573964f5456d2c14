// A whole ruleset, which docs/writing-a-ruleset.md goes through. Move, shoot once, and be out when the paint is too thick.
import { z } from 'zod';
import * as kit from '../../src/rules/kit';

const RULING = { label: 'Ruling', amount: 1, roll: 'test', once: true } as const;
const modifierSchema = kit.modifierSchemaOf(['test', 'initiative'], 6, RULING);
const sheetSchema = z.strictObject({
  kind: z.literal('whole'),
  skill: kit.whole('Skill', 0, 6),
  armour: kit.whole('Armour', 0, 6),
  grit: kit.whole('Grit', 1, 50, 'It is out with this much paint on it'),
  speed: kit.whole('Speed', 0, 12),
  paint: kit.often(kit.inPlay(kit.whole('Paint', 0, 50))),
  modifiers: z.array(modifierSchema).max(kit.MAX_MODIFIERS).meta({ title: 'Modifiers' }),
  conditions: kit.CONDITIONS_FIELD,
  ...kit.GEAR_FIELDS,
  turn: z.strictObject({ initiative: z.int().nullable(), moved: z.boolean(), fired: z.boolean() }),
});
const houseSchema = z.strictObject({ range: kit.whole('Range', 1, 50), needed: kit.whole('To pass', 2, 12) });
const callSchema = z.strictObject({ secret: kit.IN_SECRET });

const actionSchema = kit.actionSchemaOf({
  move: kit.MOVE,
  shoot: { target: kit.unitId },
  'call-test': { values: callSchema },
  'add-modifier': { values: modifierSchema },
});
const taskSchema = kit.taskSchemaOf({
  travel: { unit: kit.unitId, steps: kit.stepsSchema },
  splat: { unit: kit.unitId },
});

type Sheet = z.infer<typeof sheetSchema>;
type PublicSheet = { kind: 'public'; howHurt: number };
type Play = kit.Play<Sheet, z.infer<typeof houseSchema>, z.infer<typeof taskSchema>>;
type View = kit.View<Sheet, PublicSheet, z.infer<typeof houseSchema>>;

const FRESH = { initiative: null, moved: false, fired: false };
const howHurt = (sheet: Sheet | PublicSheet): number =>
  sheet.kind === 'public' ? sheet.howHurt : Math.min(1, sheet.paint / sheet.grit);
const publicSheet = (sheet: Sheet): PublicSheet => ({
  kind: 'public',
  howHurt: howHurt(sheet) < 1 ? Math.sign(sheet.paint) / 2 : 1,
});
const refresh = ({ turn }: Sheet): void => void Object.assign(turn, { moved: false, fired: false });
const canAct = ({ sheet }: kit.Unit<Sheet | PublicSheet>): boolean => howHurt(sheet) < 1;

function offers(view: View, unit: kit.Unit<Sheet>): kit.Offer[] {
  const { speed, turn, modifiers } = unit.sheet;
  const waiting = kit.firstOf(!canAct(unit) && 'Out', kit.whyNotItsTurn(view, unit));
  const gaits = [
    { id: 'go', label: 'Go', min: 0, max: speed, automaton: kit.walkingAutomaton(kit.gridOf(view.scene)) },
  ];
  const move: kit.MoveInput = { kind: 'move', gaits, rams: false, passing: [], passability: kit.PLAIN_PASSABILITY };
  const targets = kit.enemiesInPlay(view, unit, canAct).map((enemy): kit.Target => {
    const refusal = kit.firstOf(kit.spanBetween(view, unit, enemy) > view.house.range && 'Too far');
    return { id: enemy.id, unit: enemy.id, attackMode: 'gun', label: enemy.name, note: '', worth: 0.2, refusal };
  });
  const shoot = { kind: 'target' as const, attackModes: [{ id: 'gun', group: 'Gun', label: 'Gun' }], targets };
  const action = { note: '', slot: 'action' } as const;
  const call = { schema: callSchema, initial: { secret: false } };
  return [
    {
      ...action,
      id: 'move',
      label: 'Move',
      icon: 'steer',
      input: move,
      refusal: kit.firstOf(waiting, turn.moved && 'Already moved'),
    },
    {
      ...action,
      id: 'shoot',
      label: 'Shoot',
      icon: 'attack',
      input: shoot,
      refusal: kit.firstOf(waiting, turn.fired && 'Already fired'),
    },
    ...(view.fight.active === unit.id ? [kit.END_TURN] : []),
    ...kit.commonGmActions(call, { schema: modifierSchema, initial: RULING }, kit.MAX_MODIFIERS - modifiers.length),
  ];
}

function passes(play: Play, id: string, says: kit.Phrase, secret = false, modifier = 0): boolean {
  const unit = play.unit(id);
  const [face = 1] = play.roll({ key: 'test', unit: id, title: `${unit.name}: test`, detail: '', dice: [6], secret });
  const added = [...kit.modifierTerms(unit.sheet, ['test']), ...kit.conditionTerms(unit.sheet)];
  const passed = face + unit.sheet.skill + modifier + kit.totalOf(added) >= play.house.needed;
  if (!secret) kit.spendModifiers(play, id, ['test']);
  play.log({ says: [kit.nameOf(unit), ...says], verdict: kit.passOrFail(passed), secret });
  return passed;
}

function change(play: Play, id: string, says: string, changes: (sheet: Sheet) => Partial<Sheet>): void {
  const unit = play.update(id, ({ sheet }) => Object.assign(sheet, changes(sheet)));
  play.log({ says: [kit.nameOf(unit), says] });
}

const paint = (play: Play, id: string, cause: string, amount: number): void =>
  change(play, id, ` is splashed by ${cause}`, (sheet) => ({
    paint: Math.min(sheet.grit, sheet.paint + Math.max(0, amount)),
  }));

const spin = (play: Play, { unit, cause }: { unit: string; cause: string }): void =>
  change(play, unit, ` spins on ${cause}`, ({ speed }) => ({ speed: Math.max(0, speed - 1) }));

const SPLASH = { label: 'paint', value: 6 };
const KNACK = { label: 'Quick', amount: 1, roll: 'initiative' as const, once: false };
const template = (name: string, art: kit.Art, armour: number, speed: number): kit.Template => {
  const sheet: Sheet = { kind: 'whole', skill: 2, armour, grit: 12, speed, paint: 0, modifiers: [KNACK], turn: FRESH };
  return { id: name.toLowerCase(), name, art, description: `Speed ${speed}`, sheet };
};
const [KART, RUNNER] = [template('Kart', 'buggy', 1, 8), template('Runner', 'figure', 0, 4)];
const SCENE = { name: 'Arena', grid: 'square', scale: 'm', width: 90, height: 90, ground: 'grass', seed: 1 } as const;
const UNITS = [
  kit.placed('Blue', KART, 'sky', { x: 40, y: 45, heading: 90 }),
  kit.placed('Gold', RUNNER, 'gold', { x: 40, y: 49, heading: 90 }),
  kit.placed('Red', KART, 'coral', { x: 50, y: 44, heading: 270 }),
  kit.placed('Rust', RUNNER, 'coral', { x: 50, y: 48, heading: 270 }),
];

export const paintball = kit.defineRuleset({
  id: 'paintball',
  title: 'Paintball',
  templates: [KART, RUNNER],
  starters: [
    {
      id: 'arena',
      title: 'Arena',
      blurb: 'Two a side.',
      build: () => ({ scene: SCENE, features: [], units: UNITS }),
    },
  ],
  sheetSchema,
  houseSchema,
  defaultHouse: { range: 20, needed: 6 },
  grids: ['square'],
  scales: ['m'],
  cellName: () => 'm',
  footprint: () => ({ length: 0.8, width: 0.8, height: 1.5 }),
  publicSheet,
  canAct,
  howHurt,
  speedOf: (_, { sheet }) => sheet.speed,
  bestBlows: () => ({ weapon: 0.2, ram: 0 }),
  card: (_, unit) => ({ ...kit.BLANK_CARD, condition: canAct(unit) ? 'In' : 'Out', wrecked: !canAct(unit) }),
  offers,
  previewMove: () => ({ change: '', impacts: [], cutShort: null }),
  actionSchema,
  actions: {
    move(play, { unit, steps }) {
      play.update(unit, ({ sheet }) => Object.assign(sheet.turn, { moved: true }));
      play.queue({ kind: 'travel', unit, steps });
    },
    shoot(play, { unit, target }) {
      play.update(unit, ({ sheet }) => Object.assign(sheet.turn, { fired: true }));
      const hit = passes(play, unit, [' shoots at ', kit.nameOf(play.unit(target))]);
      play.show({ kind: 'shot', unit, weapon: 'bullet', target, hit });
      if (hit) play.queue({ kind: 'splat', unit: target });
    },
    'call-test': (play, { unit, values }) => void passes(play, unit, [' is tested'], values.secret),
    'add-modifier': kit.addModifier,
  },
  scenery: {
    offer: 'shoot',
    explosion: { dice: [6], bonus: 2 },
    isOnFoot: ({ armour }) => armour === 0,
    aim: (view, unit, _, spot) =>
      kit.spanBetween(view, unit, spot) > view.house.range
        ? kit.refuse('Too far')
        : { chance: 100, damage: ({ armour }) => [SPLASH.value - armour, SPLASH.value - armour] },
    fire(play, unit, _, spot) {
      kit.reportShot(play, unit, 'Gun', spot, true, {});
      kit.strikeSpot(play, unit, 'Gun', spot, (material) => kit.damageSum([SPLASH, kit.armourTerm(material)]));
    },
    spend: (play, { id }) => play.update(id, ({ sheet }) => Object.assign(sheet.turn, { fired: true })),
  },
  taskSchema,
  tasks: {
    travel(play, { unit, steps }) {
      const [now, later] = kit.nextLeg(play, unit, steps, { steered: true, speed: play.unit(unit).sheet.speed });
      const { driven, halt } = kit.trace(play, play.unit(unit), now, kit.PLAIN_PASSABILITY);
      kit.moveAlong(play, unit, driven);
      if (halt?.why === 'contact') kit.revealStruck(play, halt.obstacle, unit);
      else if (halt?.why === 'water') kit.stopAtWater(play, unit, halt.water, false);
      else if (!halt && later.length > 0) play.queue({ kind: 'travel', unit, steps: later });
    },
    splat: (play, { unit }) => paint(play, unit, 'a pellet', 4 - play.unit(unit).sheet.armour),
  },
  verbs: {
    damage: (play, { unit, amount, ignoresArmour, cause }) =>
      paint(play, unit, cause, amount - (ignoresArmour ? 0 : play.unit(unit).sheet.armour)),
    heal: (play, { unit, amount }) =>
      change(play, unit, ' is wiped', (sheet) => ({ paint: Math.max(0, sheet.paint - amount) })),
    'set-speed': (play, { unit, cells }) => change(play, unit, ' changes gear', () => ({ speed: Math.min(12, cells) })),
    'test-control': (play, verb) =>
      passes(play, verb.unit, [` meets ${verb.cause}`], false, verb.modifier) || spin(play, verb),
    'lose-control': spin,
  },
  turns: {
    tidy(play) {
      if (!play.fight.on)
        for (const { id } of play.units()) play.update(id, ({ sheet }) => Object.assign(sheet.turn, FRESH));
    },
    initiative: (play, unit) => kit.rollForInitiative(play, unit, {}, 6, kit.modifierTerms(unit.sheet, ['initiative'])),
    refresh,
    endTurn: (play, id) => play.update(id, ({ sheet }) => refresh(sheet)),
  },
});
