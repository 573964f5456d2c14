import { allAtOnce } from '../../src/engine/store/sliced';
import { State } from '../../src/engine/store/state';
import { Feed } from '../../src/engine/visibility/feed';
import { PLAYER } from './table';

export const SCREEN = { id: 'screen', role: 'screen', name: 'Table screen', ownDice: false, touch: true };

/** A feed's update, with its backlog worked off as the server would. */
export const whole = ({ backlog, ...update }) =>
  backlog ? { ...update, puts: update.puts.concat(allAtOnce(backlog.puts)) } : update;

/** From here on, keeps all that a player and the table screen are sent. */
export function audienceOf(game) {
  const feeds = [PLAYER, SCREEN].map((seat) => new Feed(game.table, seat));
  const sent = feeds.map((feed) => [whole(feed.snapshot())]);
  const attempt = game.attempt.bind(game);
  game.attempt = (...args) => {
    const refusal = attempt(...args);
    if (!refusal)
      for (const [i, feed] of feeds.entries())
        sent[i].push(...[feed.update(game.applied.at(-1)) ?? []].flat().map(whole));
    return refusal;
  };
  return {
    /** What each has been sent since the last call. */
    news: () => sent.map((messages) => messages.splice(0)),
    /** The player's view, its events, and all of it as text. */
    view: () => new State(sent[0].flatMap(({ puts }) => puts)),
    events: () => sent[0].flatMap(({ events }) => events),
    text: () => JSON.stringify(sent),
  };
}

export const fog = (game, change) => game.run({ type: 'fog', change });
