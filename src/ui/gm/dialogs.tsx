import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { finishOf } from '../../chase/finish';
import { gapInWords, packOf, standingsOf } from '../../chase/standings';
import type { Board } from '../../client/board';
import { partsIn } from '../../client/ending';
import { endingToTell, outcomeOf } from '../../engine/commands/fight';
import { deedsSoFar } from '../../engine/commands/harm/tally';
import { pendingEnding } from '../../engine/commands/play-on';
import { plural, wordsOf } from '../../engine/store/words';
import { lookOf } from '../../render/units/damage';
import { Facts, Honour } from '../ending/PartCard';
import { EditForm } from '../forms/EditForm';
import { TableGame } from '../garage/TableGame';
import { EndingFields, type Wording } from '../goals/EndingFields';
import type { ScreenProps } from '../open-board';
import { Dialog } from '../parts/Dialog';
import { ShortcutList } from '../parts/ShortcutList';
import { UnitArt } from '../parts/UnitArt';
import { SHORTCUTS } from './keys';

export interface DialogProps extends ScreenProps {
  board: Pick<Board, 'link' | 'ruleset'>;
  onClose(): void;
}

export function HouseRulesDialog({ board, session, onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="House rules" onClose={onClose}>
      <TableGame ruleset={board.ruleset} view={board.link.view} gmKey={session.key} />
      <EditForm board={board} subject={{ kind: 'house' }} />
    </Dialog>
  );
}

export function ShortcutsDialog({ onClose }: DialogProps): JSX.Element {
  return <ShortcutList shortcuts={SHORTCUTS} onClose={onClose} />;
}

export function SummaryDialog({ board: { link, ruleset }, onClose }: DialogProps): JSX.Element {
  const { view } = link;
  const [chosen, setChosen] = useState<Wording | null>(null);
  const pack = view.get('pack');
  const standings = pack ? standingsOf(view, packOf(view)) : [];
  const placeOf = (id: string): string | undefined => {
    const standing = standings.find(({ unit }) => unit.id === id);
    if (!standing || finishOf(view, id)) return undefined;
    return standing.isHead ? 'in the lead' : gapInWords(view, standing.behind);
  };
  const rows = partsIn(view, ruleset, deedsSoFar(view, ruleset)).map((part) => ({
    ...ruleset.card(view, part.unit),
    ...part,
  }));
  const columns = [
    ...new Set(rows.flatMap(({ wrecked, tracks: [main] }) => (main?.left && !wrecked ? main.label : []))),
  ];
  const noun = pack ? 'chase' : 'fight';
  const end = async (): Promise<void> => {
    const reply = await link.send({ type: 'fight', on: false, ...(chosen && { ending: chosen }) });
    // A refusal must not cost the GM what they have written.
    if (!chosen || !('refused' in reply)) onClose();
  };
  const playOn = async (): Promise<void> => {
    if (pendingEnding(view, ruleset)) await link.send({ type: 'play-on' });
    onClose();
  };
  const counts = [
    plural(view.fight.round, 'round'),
    ...(pack ? [plural(pack.count + Number(view.fight.active !== null), 'turn')] : []),
    ...(pack?.tilesLaid ? [plural(pack.tilesLaid, 'new tile')] : []),
  ];
  return (
    <Dialog title={outcomeOf(view, ruleset) ?? `End the ${noun}?`} onClose={onClose}>
      <p class="dim">After {new Intl.ListFormat('en-GB').format(counts)}:</p>
      <table class="fates">
        <thead class="caps">
          <tr>
            <th colSpan={2}>Unit</th>
            <th>Outcome</th>
            {columns.map((label) => (
              <th key={label} class="number">
                {label.replace(/ left$/, '')} left
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ unit, wrecked, tracks, fate, facts, honour }) => (
            <tr key={unit.id}>
              <td>
                <UnitArt
                  art={unit.art}
                  colour={unit.colour}
                  look={lookOf(ruleset, unit, ruleset.card(view, unit))}
                  width={34}
                  height={26}
                />
              </td>
              <th scope="row">
                {unit.name}
                <Honour honour={honour} />
              </th>
              <td class={wrecked ? 'harm' : 'dim'}>
                {wordsOf(fate, placeOf(unit.id))}
                <Facts facts={facts} />
              </td>
              {columns.map((label) => {
                // A critical can wreck a unit that has taken no damage, so a wreck's numbers would mislead.
                const left = !wrecked && tracks.find((track) => track.label === label)?.left;
                return (
                  <td key={label} class="number">
                    {left ? `${left.value} of ${left.of}` : '–'}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <EndingFields
        view={view}
        proposed={endingToTell(view, ruleset)}
        chosen={chosen}
        onChange={setChosen}
        onEnter={end}
      />
      <div class="button-row">
        <button type="button" class="primary" autofocus onClick={end}>
          End the {noun}
        </button>
        <button type="button" onClick={playOn}>
          Play on
        </button>
      </div>
    </Dialog>
  );
}
