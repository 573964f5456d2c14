import { ChevronLeft, ChevronRight, Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { ITEMS, ROWS } from './contents';
import { Harm } from './Harm';
import type { QuickItem, QuickProps } from './item';
import { Popup } from './Popup';
import '../styles/gm/quick.css';

/** All that the GM can do to a unit, whatever the rules say, beside that unit. */
export function QuickMenu({ board }: { board: Board }): JSX.Element | null {
  const { request, units } = board.quickMenu;
  if (!request.value || units.value.length === 0) return null;
  return <OpenMenu key={JSON.stringify(request.value)} board={board} units={units.value} />;
}

function OpenMenu(props: QuickProps): JSX.Element | null {
  const { board, units } = props;
  const [more, setMore] = useState(false);
  const [showing, setShowing] = useState<string | null>(null);
  const amount = useRef<HTMLInputElement>(null);
  const damageOnly = board.quickMenu.request.value?.page === 'damage';
  useLayoutEffect(() => {
    if (damageOnly) amount.current?.focus();
  }, [damageOnly]);

  const close = (): void => board.quickMenu.close();
  const items = damageOnly ? [] : ITEMS.flatMap((itemsFor) => itemsFor(props));
  const shown = items.find(({ label }) => label === showing);
  if (shown?.show) return shown.show(close);

  const pick = (item: QuickItem): void => {
    if (item.refusal) board.nudge.value = { text: item.refusal };
    else if (item.show) setShowing(item.label);
    else {
      close();
      item.run?.();
    }
  };
  // The amount has the focus only once a number or dice are begun, since until then a letter picks an item.
  const onKey = ({ key, repeat, target }: KeyboardEvent): boolean => {
    if (/^(\d|d|D|Backspace)$/.test(key)) amount.current?.focus();
    if (key === 'ArrowUp' || key === 'ArrowDown')
      return !(target instanceof HTMLInputElement) && stepFocus(key === 'ArrowUp' ? -1 : 1);
    const item = items.find(({ letter }) => letter === key.toUpperCase());
    if (item && !repeat) pick(item);
    return item !== undefined;
  };
  const name = units.length === 1 ? units[0]?.name : `${units.length} units`;
  return (
    <Popup board={board} label={`Change ${name}`} units={units} onKey={onKey}>
      <Harm {...props} field={amount} folded={more} />
      <div class="quick-rows" hidden={more}>
        {!damageOnly && ROWS.map((Row) => <Row key={Row} {...props} />)}
      </div>
      <div class="quick-items">
        {items
          .filter(({ rare = false }) => rare === more)
          .map((item) => (
            <ItemButton key={item.label} item={item} onPick={() => pick(item)} />
          ))}
        {items.some(({ rare }) => rare) && (
          <button key="more" type="button" onClick={() => setMore(!more)}>
            {more ? <ChevronLeft size={18} /> : <Ellipsis size={18} />}
            <span>{more ? 'Back' : 'More'}</span>
            {!more && <ChevronRight size={16} />}
          </button>
        )}
      </div>
    </Popup>
  );
}

/** Moves the focus up or down the list, and round its ends. Gives whether there is a list. */
function stepFocus(way: 1 | -1): boolean {
  const buttons = [...document.querySelectorAll<HTMLElement>('.quick-items > button')];
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  buttons.at(at < 0 ? Math.min(0, way) : (at + way) % buttons.length)?.focus();
  return buttons.length > 0;
}

function ItemButton({ item, onPick }: { item: QuickItem; onPick(): void }): JSX.Element {
  const { label, icon: Icon, letter, refusal } = item;
  return (
    <button type="button" title={refusal} aria-disabled={!!refusal} aria-keyshortcuts={letter} onClick={onPick}>
      <Icon size={18} />
      <span>{label}</span>
      {letter && <small aria-hidden="true">{letter}</small>}
    </button>
  );
}
