import { z } from 'zod';
import { choice, extraField, FACINGS, flag, gmOnly, LOOKS_LIKE, often, text, whole } from '../../kit';

const design = choice('Design', ['ground', 'air', 'ac', 'personal'], { ac: 'AC' });
const weaponClass = choice('Class', ['secondary', 'basic', 'heavy', 'melee']);

export const PLAIN_WEAPON = {
  name: 'Gun',
  design: 'ground',
  class: 'basic',
  dice: 1,
  bonus: 4,
  penetration: 0,
  range: 80,
  semi: 0,
  full: 0,
  clip: 0,
  loaded: 0,
  reload: 2,
  reloading: 0,
  blast: 0,
  cone: false,
  twinLinked: false,
  storm: false,
} as const;

export const weaponSchema = z
  .strictObject({
    name: text('Name'),
    design,
    class: weaponClass,
    dice: whole('Damage d10s', 1, 20),
    bonus: whole('Damage bonus', -20, 200),
    penetration: whole('Penetration', 0, 200),
    range: whole('Range in metres', 1, 10000),
    semi: whole('Semi-auto rate', 0, 20, '0 for none'),
    full: whole('Full auto rate', 0, 20, '0 for none'),
    clip: whole('Clip', 0, 999, '0 never runs out'),
    loaded: often(whole('Loaded', 0, 999, 'Ammo in the clip'), 'clip'),
    reload: whole('Reload', 1, 20, 'In Half Actions'),
    /** The Half Actions spent so far on a reload that takes more than a turn. */
    reloading: z.int().min(0),
    blast: whole('Blast in metres', 0, 100),
    cone: flag('Cone'),
    twinLinked: flag('Twin-Linked'),
    storm: flag('Storm'),
    looksLike: LOOKS_LIKE,
    onHit: extraField('On a hit'),
  })
  .refine(({ loaded, clip }) => loaded <= clip, { path: ['loaded'], error: 'cannot be more than the clip' })
  .meta({ examples: [{ ...PLAIN_WEAPON, design: 'personal' }] });

export const MAX_HARDPOINTS = 12;

const MOUNTINGS = ['fixed', 'hull', 'sponson', 'turret', 'pintle', 'coaxial'] as const;

const PLAIN_CONFIGURATION = { design: 'ground', class: 'basic', double: false } as const;

const configurationSchema = z
  .strictObject({ design, class: weaponClass, double: flag('Double') })
  .meta({ examples: [PLAIN_CONFIGURATION] });

export const PLAIN_HARDPOINT = {
  name: 'Hardpoint',
  mounting: 'hull',
  facing: 'front',
  state: 'working',
  mainGun: '',
  slaved: false,
  doubledAs: 'twin-linked',
  jolted: 0,
  fired: false,
  configurations: [PLAIN_CONFIGURATION],
  weapon: PLAIN_WEAPON,
} as const;

export const hardpointSchema = z
  .strictObject({
    name: text('Name'),
    mounting: choice('Mounting', MOUNTINGS),
    facing: choice('Facing', FACINGS),
    state: gmOnly(choice('State', ['working', 'impaired', 'jammed', 'locked', 'destroyed'])),
    mainGun: z
      .string()
      .trim()
      .max(40)
      .meta({ title: 'Main gun', description: 'The hardpoint that it is coaxial with, or slaved to' }),
    slaved: flag('Slaved'),
    doubledAs: choice('If Double', ['twin-linked', 'storm'], { 'twin-linked': 'Twin-Linked' }),
    jolted: gmOnly(whole('Jolted, rounds', 0, 9)),
    fired: gmOnly(flag('Has fired')),
    configurations: z.array(configurationSchema).min(1).max(6).meta({ title: 'Configurations' }),
    weapon: weaponSchema.meta({ title: 'Weapon' }),
  })
  .refine((hardpoint) => configurationOf(hardpoint) !== undefined, {
    path: ['weapon'],
    error: 'its design and class fit none of the configurations',
  })
  .meta({ examples: [PLAIN_HARDPOINT] });

export type Weapon = z.infer<typeof weaponSchema>;
export type Hardpoint = z.infer<typeof hardpointSchema>;
export type Mounting = Hardpoint['mounting'];
type Configuration = z.infer<typeof configurationSchema>;

/** Only one configuration is in use: the first that the weapon fits. */
function configurationOf({
  configurations,
  weapon,
}: {
  configurations: Configuration[];
  weapon: Weapon;
}): Configuration | undefined {
  return configurations.find(({ design, class: size }) => design === weapon.design && size === weapon.class);
}

/** The weapon with whatever a Double configuration gives it. */
export function mountedWeapon(hardpoint: Hardpoint): Weapon {
  const { weapon, doubledAs } = hardpoint;
  if (!configurationOf(hardpoint)?.double) return weapon;
  return doubledAs === 'storm' ? { ...weapon, storm: true } : { ...weapon, twinLinked: true };
}
