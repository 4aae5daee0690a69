import { COMMANDS } from '@pawl/client';
import { useId, useState } from 'react';

/** The commands that begin with the draft. Focus stays in the text field, which passes its keys to `handle`. */
export function useCompletion(draft: string, hasGoal: boolean, complete: (text: string) => void) {
  const id = useId();
  // Any edit of the draft forgets both.
  const [moved, setMoved] = useState({ draft, index: 0, dismissed: false });
  const { index, dismissed } = moved.draft === draft ? moved : { index: 0, dismissed: false };

  const typed = draft.toLowerCase();
  const offers = COMMANDS.filter(
    ({ name, onGoal }) => typed && !dismissed && name.startsWith(typed) && (hasGoal || !onGoal),
  );
  const take = ({ name, takes }: (typeof COMMANDS)[number]) => complete(takes ? `${name} ` : name);

  /** Whether the key was meant for the list. */
  function handle(key: string): boolean {
    const offer = offers[index];
    if (!offer) return false;
    const step = { ArrowDown: 1, ArrowUp: offers.length - 1, Escape: 0 }[key];
    const isWhole = offer.name === typed && !offer.takes.startsWith('<');
    if (step !== undefined) setMoved({ draft, index: (index + step) % offers.length, dismissed: key === 'Escape' });
    else if ((key === 'Tab' || key === 'Enter') && !isWhole) take(offer);
    else return false;
    return true;
  }

  const isOpen = offers.length > 0;
  const list = isOpen && (
    <div id={id} role="listbox" aria-label="Commands" className="completions">
      {offers.map((offer, place) => (
        <div
          key={offer.name}
          id={`${id}-${place}`}
          role="option"
          tabIndex={-1}
          aria-selected={place === index}
          onMouseDown={(event) => {
            event.preventDefault();
            take(offer);
          }}
        >
          <span className="clip">
            <b>{offer.name}</b> {offer.takes}
          </span>
          <span>{offer.does}</span>
        </div>
      ))}
    </div>
  );
  const fieldProps = isOpen && {
    'aria-autocomplete': 'list' as const,
    'aria-controls': id,
    'aria-activedescendant': `${id}-${index}`,
  };
  return { list, handle, fieldProps };
}
