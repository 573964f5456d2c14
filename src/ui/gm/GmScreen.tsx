import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Board } from '../../client/board';
import type { Session } from '../../client/session';
import { type Rulesets, rulesetOf } from '../../engine/ruleset';
import { Minimap } from '../chase/Minimap';
import { Decision } from '../decision/Decision';
import { MapView } from '../map/MapView';
import { RecapCard } from '../map/RecapCard';
import { Panel } from '../panel/Panel';
import { Logo } from '../parts/Logo';
import { DiceDialog, HouseRulesDialog, ShortcutsDialog, SummaryDialog } from './dialogs';
import { Hint } from './Hint';
import { listenToKeys } from './keys';
import { Legend } from './Legend';
import { TableMenu } from './TableMenu';
import { ToolRail } from './ToolRail';
import { TurnStrip } from './TurnStrip';

const DIALOGS = { dice: DiceDialog, house: HouseRulesDialog, shortcuts: ShortcutsDialog, summary: SummaryDialog };

function openBoard(session: Session, rulesets: Rulesets): Board {
  const board = new Board(session, rulesetOf(rulesets, session.view));
  session.onUpdate = (update) => {
    board.animation.follow(update);
    board.recap.follow(update.puts, session.view.get('prompt') !== undefined);
  };
  return board;
}

export function GmScreen({ session, rulesets }: { session: Session; rulesets: Rulesets }): JSX.Element {
  const board = useMemo(() => openBoard(session, rulesets), [session, rulesets]);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const OpenDialog = dialog && DIALOGS[dialog];

  useEffect(
    () => listenToKeys(board, { dice: () => setDialog('dice'), shortcuts: () => setDialog('shortcuts') }),
    [board],
  );

  return (
    <div class="gm-screen">
      <header class="top-bar">
        <a class="brand" href="/" title="All tables">
          <Logo size={32} />
          <h1>
            Hexroad <small>{session.view.scene.name}</small>
          </h1>
        </a>
        <TurnStrip board={board} />
        <TableMenu session={session} onOpen={setDialog} />
      </header>
      <main class="stage">
        <MapView board={board} />
        <ToolRail board={board} onDice={() => setDialog('dice')} />
        <Minimap board={board} />
        <RecapCard board={board} />
        <Hint board={board} session={session} />
        <Legend board={board} />
        <Decision board={board} onSummary={() => setDialog('summary')} />
      </main>
      <Panel board={board} />
      {OpenDialog && <OpenDialog board={board} onClose={() => setDialog(null)} />}
    </div>
  );
}
