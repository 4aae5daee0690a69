import type { Goal } from '@pawl/proto';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../data/api.ts';
import DiffView from '../timeline/diff-view.tsx';
import { BudgetFields, readBudget } from '../ui/budget-fields.tsx';
import { Field, type Read } from '../ui/form.tsx';
import { Modal } from '../ui/modal.tsx';
import { Pending } from '../ui/text.tsx';
import { type Dialog, noted } from './controls.ts';

interface Props {
  goal: Goal;
  onClose: () => void;
}

export default function Dialogs({ dialog, goal, onClose }: Props & { dialog: Dialog }) {
  switch (dialog.kind) {
    case 'cancel':
      return (
        <Modal
          title="Cancel this goal?"
          description="It stops for good and cannot be resumed. Rounds that landed are kept."
          action="Cancel the goal"
          danger
          onSubmit={() => noted(api.cancel(goal.id))}
          onClose={onClose}
        />
      );
    case 'reject':
      return (
        <Modal
          title="Reject"
          description="The actor reads your reason, and goes on."
          action="Reject"
          onSubmit={(read) => noted(api.reject(goal.id, read('reason')))}
          onClose={onClose}
        >
          <Field as="textarea" label="Reason" name="reason" rows={4} required />
        </Modal>
      );
    case 'edit':
      return <Edit goal={goal} objective={dialog.objective} onClose={onClose} />;
    case 'restore':
      return <Restore goal={goal} round={dialog.round} onClose={onClose} />;
  }
}

function Edit({ goal: live, objective, onClose }: Props & { objective?: string }) {
  const [goal] = useState(live);

  /** Only what was changed is sent: a new objective discards evidence, and others may be editing too. */
  async function save(read: Read) {
    const before = new Map(Object.entries(goal.budget));
    const limits = Object.entries(readBudget(read)).filter(([key, value]) => before.get(key) !== value);
    const patch = {
      objective: read('objective') === goal.objective.replaceAll(/\r\n?/g, '\n') ? undefined : read('objective'),
      budget: limits.length > 0 ? Object.fromEntries(limits) : undefined,
    };
    if (patch.objective !== undefined || patch.budget) await noted(api.edit(goal.id, patch));
  }

  return (
    <Modal title="Edit the goal" action="Save" onSubmit={save} onClose={onClose}>
      <Field
        as="textarea"
        label="Objective"
        name="objective"
        rows={6}
        required
        defaultValue={objective ?? goal.objective}
        hint="A new objective drops the drafted criteria, and the checks run again."
      />
      <BudgetFields budget={goal.budget} required />
    </Modal>
  );
}

function Restore({ goal, round, onClose }: Props & { round: number }) {
  const { data, error } = useQuery({
    queryKey: ['restore', goal.id, round],
    queryFn: () => api.restore(goal.id, { round, preview: true }),
    meta: { isRecord: true },
    gcTime: 0,
  });
  return (
    <Modal
      title={`Restore the files to before round ${round}?`}
      description="This lands a new commit that undoes the round. Later rounds are kept."
      action="Restore"
      danger
      wide
      disabled={!data}
      onSubmit={() => noted(api.restore(goal.id, { round }).then((restored) => restored.goal))}
      onClose={onClose}
    >
      {data ? <DiffView text={data.diff} /> : <Pending error={error} />}
    </Modal>
  );
}
