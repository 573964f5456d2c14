export const give = (game, id, name, more = {}) =>
  game.run({ type: 'verb', units: [id], verb: { kind: 'set-condition', condition: { name, icon: 'flag', ...more } } });

export const clear = (game, id, name) =>
  game.run({ type: 'verb', units: [id], verb: { kind: 'clear-condition', name } });

/** Each condition's label, and the rounds that it has left. */
export const heldBy = (game, id) =>
  game.ruleset.conditions.heldBy(game.unit(id)).map(({ label, rounds }) => (rounds ? `${label} ${rounds}` : label));

/** Skips turns until a round begins. Any dice that are asked for show their highest face, and nobody is left behind. */
export function untilRound(game, round) {
  for (let steps = 0; game.prompt || game.state.fight.round < round; steps++) {
    if (steps > 60) throw new Error(`Round ${round} never began. ${game.log().slice(-6).join('; ')}`);
    const question = game.prompt?.question;
    if (question?.kind === 'roll') game.roll(...question.dice);
    else if (question) game.choose(question.options.at(-1).id);
    else game.run({ type: 'turn', change: { kind: 'skip', unit: game.state.fight.active } });
  }
  return game;
}
