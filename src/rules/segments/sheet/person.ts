import { z } from 'zod';
import { flag, gmOnly, inPlay, MAX_MODIFIERS, modifierSchemaOf, often, onlyFor, text, whole } from '../../kit';
import { gunSchema } from './parts';

export const SKILLS = ['gunnery', 'melee', 'piloting', 'systems'] as const;
export type Skill = (typeof SKILLS)[number];

export const ATTRIBUTE_OF = { gunnery: 'agility', melee: 'might', piloting: 'agility', systems: 'wits' } as const;

export const CONDITIONS = ['rattled', 'concussed', 'wounded'] as const;

export const ACTIONS_A_TURN = 2;

export const modifierSchema = modifierSchemaOf(['any test', ...SKILLS, 'initiative'], 9, {
  label: 'Talent',
  amount: 1,
  roll: 'gunnery',
  once: false,
});

export const modifiersSchema = gmOnly(z.array(modifierSchema).max(MAX_MODIFIERS).meta({ title: 'Modifiers, in dice' }));
export const carriedSchema = z.array(gunSchema).max(6).meta({ title: 'Weapons' });

export const onFoot = {
  model: text('Description'),
  speed: whole('Move', 0, 20, 'Hexes an action'),
  defence: whole('Defence', -3, 9),
  pervadeRange: whole('Pervade range', 0, 30, '0 if they cannot'),
};

const plainPerson = z.strictObject({
  name: text('Name'),
  active: gmOnly(flag('Active crew')),
  /** Active crew fill the control surfaces in order, so only a passenger has a choice. */
  segment: gmOnly(onlyFor('active', [false], whole('Rides in segment', 1, 6))),
  vigour: whole('Vigour', 1, 99),
  resilience: whole('Resilience', 0, 30),
  agility: whole('Agility', 1, 8),
  might: whole('Might', 1, 8),
  wits: whole('Wits', 1, 8),
  gunnery: whole('Gunnery', 0, 8),
  melee: whole('Melee', 0, 8),
  piloting: whole('Piloting', 0, 8),
  systems: whole('Systems', 0, 8),
  lost: often(inPlay(whole('Vigour lost', 0, 999))),
  crushed: inPlay(flag('Crushed')),
  rattled: inPlay(flag('Rattled')),
  concussed: inPlay(flag('Concussed')),
  wounded: inPlay(flag('Wounded')),
  turn: z
    .strictObject({
      spent: whole('Actions spent', 0, ACTIONS_A_TURN),
      /** The actions that went on firing groups. Two of them are a full attack. */
      volleys: z.int().min(0).max(ACTIONS_A_TURN),
      /** They are lending their dice to the next test of another of the crew. */
      assisting: flag('Coordinating'),
      done: z.boolean(),
    })
    .meta({ title: 'This turn', inPlay: true }),
  /** What they were on foot, kept for when they get out again. */
  afoot: z.strictObject({ ...onFoot, weapons: carriedSchema, modifiers: modifiersSchema }).optional(),
  /** The index in the equipment of the berth that they keep, once people have come or gone. */
  berth: z.int().min(0).optional(),
  /** Their order in the list, which decides who is the pilot. It is kept while they are outside. */
  rank: z.int().min(0).optional(),
  /** The vehicle that they got out of, and what they were in it. */
  left: z
    .strictObject({ vehicle: z.string().max(200), active: z.boolean(), berth: z.int().min(0).optional() })
    .optional(),
  /** The id of their crew slot, and in a shared crew, the seat of the player who holds it. */
  place: z.string().max(200).nullable(),
  owner: z.string().max(100).nullable(),
});

export type Person = z.infer<typeof plainPerson>;

export const FRESH_ACTIONS: Person['turn'] = { spent: 0, volleys: 0, assisting: false, done: false };

export const UNHURT = { lost: 0, crushed: false, rattled: false, concussed: false, wounded: false };

export function personOf(name: string, changes: Partial<Person> = {}): Person {
  const attributes = { vigour: 8, resilience: 2, agility: 4, might: 4, wits: 3 };
  const skills = { gunnery: 4, melee: 3, piloting: 4, systems: 3 };
  const unseated = { turn: { ...FRESH_ACTIONS }, place: null, owner: null };
  return { name, active: true, segment: 1, ...attributes, ...skills, ...UNHURT, ...unseated, ...changes };
}

export const personSchema = plainPerson.meta({
  examples: [personOf('Crew member'), personOf('Passenger', { active: false })],
  brief: ['active', 'segment', 'vigour', 'crushed'],
});

export const vigourOf = ({ vigour, lost }: Person): number => vigour - lost;

/** Ruling: someone is down once their Vigour is as far below 0 as it began above. */
export const isDown = (person: Person): boolean => person.crushed || vigourOf(person) <= -person.vigour;

export const actionsOf = ({ concussed }: Person): number => (concussed ? 1 : ACTIONS_A_TURN);

export const actionsLeft = (person: Person): number =>
  person.turn.done ? 0 : Math.max(0, actionsOf(person) - person.turn.spent);
