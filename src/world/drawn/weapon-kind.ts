/** How an attack looks and sounds. No rule depends on it. */
export const WEAPON_KINDS = ['bullet', 'shell', 'rocket', 'flame', 'beam', 'blade'] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

/** What the rules know of a weapon. `melee` is left out where they do not say. */
export interface WeaponQualities {
  melee?: boolean;
  cone?: boolean;
  /** It has a blast, or is made for armour. */
  heavy?: boolean;
}

/** The first that fits, so that a flame cannon is a flame, and a grenade launcher is no rocket. */
const BY_NAME: [RegExp, WeaponKind][] = [
  [/flame|incinerat|napalm|inferno|torch|fire ?(ball|breath|thrower)/, 'flame'],
  [/la[sz]er|\blas(gun|cannon|pistol)|beam|plasma|phaser|blaster|lightning|\b(ray|ion)\b/, 'beam'],
  [/grenade|mortar|\bbomb/, 'shell'],
  [/throw|harpoon|javelin|bow\b|ballista/, 'bullet'],
  [/rocket|missile|torpedo|launcher|bazooka|\brpg\b/, 'rocket'],
  [/cannon|howitzer|artillery|catapult|\b(main|siege|tank|field) gun/, 'shell'],
  [/(machine|chain|mini|shot|scatter) ?gun|rifle|pistol|carbine|revolver/, 'bullet'],
];

const BLADES =
  /sword|blade|knife|dagger|sabre|saber|claw|axe\b|saw\b|hammer|\b(lance|spear|mace|club|baton|fist|bite)s?\b/;

/** What its owner says that it looks like, or else a guess from its name and then its qualities. */
export function weaponKindOf(
  { name, looksLike }: { name: string; looksLike?: WeaponKind | 'guess' | undefined },
  { melee, cone, heavy }: WeaponQualities = {},
): WeaponKind {
  if (looksLike && looksLike !== 'guess') return looksLike;
  if (melee) return 'blade';
  const words = name.toLowerCase();
  const named = BY_NAME.find(([pattern]) => pattern.test(words));
  if (named) return named[1];
  if (melee === undefined && BLADES.test(words)) return 'blade';
  return cone ? 'flame' : heavy ? 'shell' : 'bullet';
}
