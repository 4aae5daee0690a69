import { Ban, type LucideIcon, Pause, Pencil, RefreshCw } from 'lucide-react';
import type { Controls } from './controls.ts';

/** What a person may do of their own accord. What the goal asks of them is in `Standing`. */
export const Actions = ({ controls: { can, request, open, underWay } }: { controls: Controls }) => (
  <div className="actions">
    {can('recheck') && (
      <Action label="Re-check" icon={RefreshCw} busy={underWay === 'recheck'} act={() => request('recheck')} />
    )}
    {can('edit') && <Action label="Edit" icon={Pencil} act={() => open({ kind: 'edit' })} />}
    {can('pause') && <Action label="Pause" icon={Pause} busy={underWay === 'pause'} act={() => request('pause')} />}
    {can('cancel') && <Action label="Cancel" icon={Ban} act={() => open({ kind: 'cancel' })} />}
  </div>
);

interface ActionProps {
  label: string;
  icon: LucideIcon;
  busy?: boolean;
  act: () => void;
}

const Action = ({ label, icon: Icon, busy, act }: ActionProps) => (
  <button type="button" className="button" aria-label={label} disabled={busy} onClick={act}>
    <Icon data-motion={busy ? 'pulse' : undefined} />
    <span>{label}</span>
  </button>
);
