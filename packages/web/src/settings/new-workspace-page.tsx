import { use } from 'react';
import { useLocation } from 'wouter';
import { api, queries } from '../data/api.ts';
import { MeContext, workspacesQuery } from '../data/session.ts';
import { Field, Form, type Read } from '../ui/form.tsx';
import { SettingsPage } from './settings-page.tsx';

export default function NewWorkspacePage() {
  const { team } = use(MeContext);
  const [, navigate] = useLocation();

  async function add(read: Read) {
    const token = read('token');
    const { name } = await api.createWorkspace({
      repository: read('repository'),
      name: read('name') || undefined,
      credential: token ? { kind: 'https', token } : undefined,
    });
    await queries.invalidateQueries(workspacesQuery);
    navigate(`/workspaces/${name}`);
  }

  return (
    <SettingsPage title="Add a workspace">
      <p className="muted">A workspace is one repository, with the settings that its goals run under.</p>
      <Form action="Add workspace" onSubmit={add}>
        <Field
          label="Repository"
          name="repository"
          required
          hint={team ? 'An HTTPS or SSH URL.' : "A checkout's absolute path, or an HTTPS or SSH URL."}
        />
        <Field
          label="Name"
          name="name"
          placeholder="From the repository"
          hint="Lower-case letters, digits and hyphens."
        />
        <Field
          label="Access token"
          name="token"
          type="password"
          autoComplete="off"
          hint="For an HTTPS remote. It is stored encrypted, and never enters a sandbox."
        />
      </Form>
    </SettingsPage>
  );
}
