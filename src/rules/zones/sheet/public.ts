import type { Mount, Size, Speed, Vehicle } from '.';

/** What anyone can tell by looking. */
export interface PublicSheet {
  kind: 'public';
  model: string;
  size: Size;
  speed: Speed | null;
  condition: string;
  able: boolean;
  /** A vehicle has taken a critical hit or its like, or someone on foot has lost Wounds. */
  harmed: boolean;
  weapons: Pick<Mount, 'name' | 'range' | 'arc'>[];
  /** Those in an open vehicle, who can be attacked. Their names are not for all to see. */
  riders: { member: number; role: string }[];
  /** A `sound` vehicle can be driven, and has no damage and nobody down. */
  vehicle:
    | (Pick<Vehicle, 'armour' | 'flies' | 'opposesMelee'> &
        Omit<Vehicle['harm'], 'slowed' | 'criticals'> &
        Record<'driven' | 'evading' | 'underWay' | 'sound', boolean>)
    | null;
}
