import { ScrollText } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import { EncounterNotes } from '../backstage/EncounterNotes';
import { Groups } from './groups/Groups';
import { MapTab } from './MapTab';
import { type SceneEditor, TABS } from './scene-editor';
import { Events, Goals } from './script/Script';
import '../styles/gm/scene.css';
import '../styles/gm/sentences.css';

interface Props {
  editor: SceneEditor;
  session: Session;
  /** It goes at the head of the script. */
  sides?: ComponentChildren;
  /** It goes at its foot. */
  onward?: ComponentChildren;
  /** It stays in sight under the script. */
  footer?: ComponentChildren;
}

export function ScenePanel({ editor, session, sides, onward, footer }: Props): JSX.Element {
  const tab = editor.tab.value;
  return (
    <section class="scene-panel" aria-label="Scene">
      <header>
        <h2>Scene</h2>
        <div class="scene-tabs">
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === tab}
              onClick={() => {
                editor.tab.value = name;
              }}
            >
              {name}
            </button>
          ))}
        </div>
      </header>
      <div key={tab} class="scene-body">
        {tab === 'Script' && (
          <>
            {sides}
            <Goals />
            <Events />
            <Groups />
            {onward}
          </>
        )}
        {tab === 'Map' && <MapTab />}
        {tab === 'Notes' && <EncounterNotes session={session} />}
      </div>
      {tab === 'Script' && footer && <footer>{footer}</footer>}
    </section>
  );
}

export function SceneButton({ editor }: { editor: SceneEditor }): JSX.Element {
  const isShown = editor.isOpen.value && editor.board.toolName.value !== 'edit';
  return (
    <button
      type="button"
      class="scene-button quiet"
      title="Sides, goals, events, the map and your notes"
      aria-pressed={isShown}
      onClick={() => (isShown ? editor.close() : editor.open())}
    >
      <ScrollText size={18} /> Scene
    </button>
  );
}
