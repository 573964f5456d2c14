/** How an attack looks and sounds. No rule depends on it. */
export const WEAPON_KINDS = ['bullet', 'shell', 'rocket', 'flame', 'beam', 'blade'] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];
