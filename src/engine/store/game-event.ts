/** Something that has happened in the game, under any rules. The engine works these out, and no ruleset raises one. */
export type GameEvent =
  | { kind: 'round-began'; round: number }
  | { kind: 'turn-began'; unit: string }
  | { kind: 'fight-ended' }
  | { kind: 'entered-area'; unit: string; area: string }
  | { kind: 'reached-tile'; unit: string; tile: number }
  | { kind: 'left-map'; unit: string }
  /** `howHurt` is from 0 to 1, after the harm. `badly` marks the harm that takes it to a half. */
  | { kind: 'hurt'; unit: string; howHurt: number; badly?: true }
  | { kind: 'put-out'; unit: string };
