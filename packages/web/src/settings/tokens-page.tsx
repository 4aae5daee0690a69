import { allPages } from '@pawl/client';
import type { IssuedToken, Role, Token } from '@pawl/proto';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { api, queries } from '../data/api.ts';
import { ROLES } from '../data/session.ts';
import { Field, linesOf, type Read } from '../ui/form.tsx';
import { sentence } from '../ui/format.ts';
import { Modal } from '../ui/modal.tsx';
import { Ago, Note, Pending } from '../ui/text.tsx';
import { SettingsPage } from './settings-page.tsx';

const DAY_SECONDS = 86_400;
const tokensQuery = queryOptions({ queryKey: ['tokens'], queryFn: () => allPages(api.tokens) });

export default function TokensPage() {
  const [isAdding, setAdding] = useState(false);
  const [issued, setIssued] = useState<IssuedToken>();
  const add = (
    <button type="button" className="button primary" onClick={() => setAdding(true)}>
      <Plus />
      New token
    </button>
  );
  return (
    <SettingsPage title="Tokens" action={add}>
      <p className="muted">
        A token signs a person or a program in. A viewer reads, an operator also runs goals, and an admin also sets the
        server up.
      </p>
      {issued && (
        <div className="card issued">
          <Field
            label={`Token for ${issued.user}`}
            className="mono"
            readOnly
            autoFocus
            value={issued.token}
            hint="Copy it now. It is not shown again."
            onFocus={({ target }) => target.select()}
          />
        </div>
      )}
      <Tokens />
      {isAdding && <NewToken onIssued={setIssued} onClose={() => setAdding(false)} />}
    </SettingsPage>
  );
}

function Tokens() {
  const { data: tokens, error } = useQuery(tokensQuery);
  const [doomed, setDoomed] = useState<Token>();
  if (!tokens) return <Pending error={error} />;
  if (tokens.length === 0) return <Note>There are no tokens.</Note>;
  return (
    <>
      <ul className="card rows tokens">
        {tokens.map((token) => (
          <li key={token.id}>
            <div className="grow">
              <b>{token.user}</b> <span className="tag">{sentence(token.role)}</span> {token.label}
              <p className="muted">
                {token.workspaces?.join(', ') ?? 'All workspaces'} · Made <Ago at={token.createdAt} /> by{' '}
                {token.createdBy}
                {token.expiresAt && ` · Valid until ${new Date(token.expiresAt).toLocaleDateString()}`}
              </p>
            </div>
            <button type="button" className="button" onClick={() => setDoomed(token)}>
              Revoke
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Modal
          title={`Revoke this token of ${doomed.user}?`}
          description="Whatever uses it is signed out at once."
          action="Revoke"
          danger
          onSubmit={() => api.revokeToken(doomed.id).then(() => queries.invalidateQueries(tokensQuery))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </>
  );
}

function NewToken({ onIssued, onClose }: { onIssued: (token: IssuedToken) => void; onClose: () => void }) {
  async function issue(read: Read) {
    const workspaces = linesOf(read('workspaces').replaceAll(',', '\n'));
    const token = await api.createToken({
      user: read('user'),
      role: read('role') as Role,
      label: read('label') || undefined,
      workspaces: workspaces.length > 0 ? workspaces : null,
      expiresInSeconds: Number(read('days')) * DAY_SECONDS || undefined,
    });
    onIssued(token);
    await queries.invalidateQueries(tokensQuery);
  }

  return (
    <Modal title="New token" action="Make token" onSubmit={issue} onClose={onClose}>
      <div className="field-row">
        <Field label="User" name="user" required autoComplete="off" />
        <Field as="select" label="Role" name="role" defaultValue="operator">
          {ROLES.map((role) => (
            <option key={role} value={role}>
              {sentence(role)}
            </option>
          ))}
        </Field>
        <Field label="Days valid" name="days" type="number" min={1} placeholder="No end" />
      </div>
      <Field label="Workspaces" name="workspaces" placeholder="All" hint="Names, with commas between them." />
      <Field label="Purpose" name="label" />
    </Modal>
  );
}
