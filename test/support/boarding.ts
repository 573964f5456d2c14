/** What the GM has given a figure, and must not lose by its getting into a vehicle. */
export const OWN_LOOKS = { art: 'walker', colour: 'iris', notes: 'Carries the key' };

export function dressUp(game, id) {
  for (const [field, value] of Object.entries(OWN_LOOKS))
    game.run({ type: 'edit', subject: { kind: 'profile', id }, path: [field], value });
  return game;
}
