import { z } from 'zod';
import { flag, gmOnly, often, text, whole } from '../../kit';
import { talentsSchema } from './modifier';
import { MAX_HARDPOINTS, weaponSchema } from './weapon';

export const UNTRAINED = -20;

export const DRIVES = ['wheeled', 'tracked', 'walker', 'skimmer', 'flyer'] as const;
export const POSTS = ['commander', 'operator', 'assistant', 'gunner', 'loader'] as const;
export type Post = (typeof POSTS)[number];

// biome-ignore format: a table
export const CHARACTERISTICS = {
  ws: 'Weapon Skill', bs: 'Ballistic Skill', strength: 'Strength', toughness: 'Toughness', agility: 'Agility',
  intelligence: 'Intelligence', perception: 'Perception', willpower: 'Willpower', fellowship: 'Fellowship',
} as const;
export type Characteristic = keyof typeof CHARACTERISTICS;

/** What the GM can call for. */
export const TESTS = { operate: 'Operate', dodge: 'Dodge or Jink', ...CHARACTERISTICS };

// biome-ignore format: a table
export const SKILLS = {
  wheeled: 'Operate (Wheeled)', tracked: 'Operate (Tracked)', walker: 'Operate (Walker)', skimmer: 'Operate (Skimmer)',
  flyer: 'Operate (Flyer)', dodge: 'Dodge', engineering: 'Lore (Engineering)', vehicles: 'Lore (Vehicles)',
  military: 'Lore (Military)', techUse: 'Tech Use', armourer: 'Trade (Armourer)',
} as const;

/** The same keys, each with a value made from its title. */
export function forEach<Key extends string, Value>(
  titles: Record<Key, string>,
  make: (title: string) => Value,
): Record<Key, Value> {
  return Object.fromEntries(Object.entries<string>(titles).map(([key, title]) => [key, make(title)])) as Record<
    Key,
    Value
  >;
}

export const POST_TITLES = {
  commander: 'Commander',
  operator: 'Operator',
  assistant: 'Assistant Operator',
  gunner: 'Gunner',
  loader: 'Loader',
};

const postsSchema = z.strictObject(forEach(POST_TITLES, flag));

export const FRESH_ACTIONS = { halfActions: 2, reaction: true, attacked: false, concentrated: false, done: false };

export const PASSENGER = {
  name: 'Passenger',
  wounds: 12,
  lost: 0,
  armour: 4,
  strappedIn: false,
  whirlwind: false,
  owner: null,
  posts: forEach(POST_TITLES, () => false),
  hardpoint: 0,
  standIn: false,
  state: { stunned: 0, aim: 0, fatigue: 0, onFire: false, braced: false },
  turn: FRESH_ACTIONS,
  characteristics: forEach(CHARACTERISTICS, () => 35),
  skills: forEach(SKILLS, () => UNTRAINED),
  talents: [],
  weapons: [],
};

/** A member of a crew, a passenger, or a figure on foot. */
export const personSchema = z
  .strictObject({
    name: text('Name'),
    wounds: whole('Wounds', 1, 999),
    lost: gmOnly(often(whole('Wounds lost', 0, 999))),
    armour: whole('Armour', 0, 200),
    strappedIn: gmOnly(flag('Strapped in')),
    whirlwind: flag('Whirlwind of Steel'),
    /** The seat that plays this person, where a crew is shared out. */
    owner: z.string().max(100).nullable(),
    /** What players claim them by. It goes with them from one vehicle to another. */
    place: z.string().max(200).optional(),
    /** What they were on foot, kept for when they get out again. */
    afoot: z.strictObject({ model: text('Description'), size: whole('Size', 1, 10) }).optional(),
    /** What they held in the vehicle that they got out of, kept for when they get back in. */
    formerPosts: z
      .strictObject({ vehicle: z.string(), posts: postsSchema, hardpoint: z.int().min(0).max(MAX_HARDPOINTS) })
      .optional(),
    /** They are Commander only for want of the real one. */
    standIn: z.boolean(),
    hardpoint: gmOnly(whole('Gunner of hardpoint', 0, MAX_HARDPOINTS, '0 for the next in order')),
    posts: gmOnly(postsSchema.meta({ title: 'Posts' })),
    state: z
      .strictObject({
        stunned: whole('Stunned, turns', 0, 99),
        aim: whole('Aim bonus', 0, 20),
        fatigue: whole('Fatigue', 0, 99),
        onFire: flag('On fire'),
        braced: flag('Braced'),
      })
      .meta({ title: 'State', inPlay: true }),
    turn: z
      .strictObject({
        halfActions: whole('Half Actions left', 0, 2),
        reaction: flag('Has a Reaction'),
        attacked: flag('Has attacked'),
        concentrated: flag('Has concentrated'),
        done: z.boolean(),
      })
      .meta({ title: 'This round', inPlay: true }),
    characteristics: z
      .strictObject(forEach(CHARACTERISTICS, (title) => whole(title, 0, 199)))
      .meta({ title: 'Characteristics' }),
    skills: z
      .strictObject(forEach(SKILLS, (title) => whole(title, UNTRAINED, 30)))
      .meta({ title: 'Skills (untrained is −20)' }),
    talents: talentsSchema,
    weapons: z.array(weaponSchema).max(6).meta({ title: 'Personal weapons' }),
  })
  .refine(({ lost, wounds }) => lost <= wounds, { path: ['lost'], error: 'cannot be more than Wounds' })
  .meta({ examples: [PASSENGER] });

export type Person = z.infer<typeof personSchema>;

export const isDown = ({ lost, wounds }: Person): boolean => lost >= wounds;

/** Stunned means no actions and no Reactions. */
export const isAble = (person: Person): boolean => !isDown(person) && person.state.stunned === 0;

export const postsOf = ({ posts }: Person): string[] => POSTS.flatMap((post) => (posts[post] ? POST_TITLES[post] : []));
