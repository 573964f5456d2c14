import type { JSX } from 'preact';
import { gapInWords, onLastChance, packOf, standingsOf } from '../../chase/standings';
import type { Board } from '../../client/board';
import { isSurprised, turnsToCome } from '../../engine/contract/turns';
import { mayPlay } from '../../engine/store/seat';
import { isRollingRoad } from '../../world/scene';

export function Round({ board: { link, ruleset } }: { board: Pick<Board, 'link' | 'ruleset'> }): JSX.Element | null {
  const { view, seat } = link;
  const { on, round, active, skipping } = view.fight;
  const waiting = turnsToCome(view.fight).flatMap((id) => (skipping?.includes(id) ? [] : (view.get('unit', id) ?? [])));
  // On a road, who is next depends on this move, so a player is told where they stand.
  const next = isRollingRoad(view.scene)
    ? undefined
    : waiting.find((unit) => ruleset.canAct(unit) && !isSurprised(view.fight, unit));
  const own = isRollingRoad(view.scene)
    ? standingsOf(view, packOf(view)).filter(({ unit }) => mayPlay(seat, unit))
    : [];
  const standing = own.find(({ unit }) => unit.id === active) ?? own[0];
  const lastChance = standing !== undefined && standing.unit.id === onLastChance(view);
  return on ? (
    <p class="phone-round">
      <b>Round {Math.max(1, round)}</b> {next && <span class="dim">Next: {next.name}</span>}
      {standing && (
        <span class={lastChance ? 'risk' : 'dim'}>
          {standing.isHead ? 'In the lead' : `${gapInWords(view, standing.behind)} the lead`}
          {lastChance && ' · Last chance'}
        </span>
      )}
    </p>
  ) : null;
}
