import type { SettingsLayer, Workspace, WorkspacePatch } from '@pawl/proto';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, use } from 'react';
import { api, queries } from '../data/api.ts';
import { MeContext, workspacesQuery } from '../data/session.ts';
import { BudgetFields, readBudget } from '../ui/budget-fields.tsx';
import { Field, Form, linesOf, type Read } from '../ui/form.tsx';
import { Pending } from '../ui/text.tsx';
import { SettingsPage } from './settings-page.tsx';

export default function WorkspacePage({ name }: { name: string }) {
  const { data, error } = useQuery({
    queryKey: ['workspace', name],
    queryFn: () => api.workspace(name),
    meta: { isRecord: true },
    gcTime: 0,
  });
  return (
    <SettingsPage title={`Settings of ${name}`}>
      {data ? <WorkspaceForm workspace={data} /> : <Pending error={error} />}
    </SettingsPage>
  );
}

/** A patch replaces the settings whole, so those that have no field here are carried over. */
function patchOf(read: Read, { settings }: Workspace, team: boolean): WorkspacePatch {
  const text = (name: string) => read(name) || undefined;
  const lines = (name: string) => (read(name) ? linesOf(read(name)) : undefined);
  const [actor, judge] = [text('actor'), text('judge')];
  if (judge && !actor) throw new Error("Name the actor's model too, or leave both empty.");
  return {
    settings: {
      ...settings,
      setup: text('setup'),
      test: text('test'),
      quickTest: text('quickTest'),
      lint: text('lint'),
      // One command may span lines, so the list stays as it is unless it was edited.
      checks: read('checks') === settings.checks?.join('\n') ? settings.checks : lines('checks'),
      image: text('image'),
      allowHosts: lines('allowHosts'),
      delivery: text('delivery') as SettingsLayer['delivery'],
      budget: readBudget(read),
    },
    models: team ? (actor ? { actor, judge } : null) : undefined,
  };
}

const DELIVERIES: Record<NonNullable<SettingsLayer['delivery']>, string> = {
  merge: 'Merge: move the branch that the goal started on',
  branch: 'Branch: keep the rounds on pawl/<id>',
  'pull-request': 'Pull request: push pawl/<id>, and open one for it',
};

function WorkspaceForm({ workspace }: { workspace: Workspace }) {
  const { team } = use(MeContext);
  const { name, repository, settings, models, declared } = workspace;
  const command = {
    as: 'textarea',
    rows: 1,
    className: 'mono',
    placeholder: 'From pawl.yaml, or detected',
    spellCheck: false,
  } as const;
  const list = { as: 'textarea', rows: 2, className: 'mono', spellCheck: false } as const;

  async function save(read: Read) {
    await api.updateWorkspace(name, patchOf(read, await api.workspace(name), team));
    await queries.invalidateQueries(workspacesQuery);
  }

  const group = (title: string, fields: ReactNode) => (
    <fieldset className="card" disabled={declared}>
      <legend>{title}</legend>
      {fields}
    </fieldset>
  );

  return (
    <Form action="Save" done="Saved" disabled={declared} onSubmit={save}>
      <p className="muted">
        New goals on <code>{repository}</code> start with these settings.
        {declared && " They come from the server's configuration, and are changed only there."}
      </p>
      {group(
        'Commands',
        <>
          <Field label="Set-up" name="setup" defaultValue={settings.setup} {...command} />
          <Field label="Test" name="test" defaultValue={settings.test} {...command} />
          <Field label="Quick test" name="quickTest" defaultValue={settings.quickTest} className="mono" />
          <Field label="Lint" name="lint" defaultValue={settings.lint} {...command} />
          <Field
            label="Checks"
            name="checks"
            defaultValue={settings.checks?.join('\n')}
            hint="One a line. Each must exit 0 before a goal completes."
            {...list}
          />
        </>,
      )}
      {group(
        'Sandbox',
        <>
          <Field
            label="Image"
            name="image"
            defaultValue={settings.image}
            placeholder="Default"
            hint="Used under Docker and Kubernetes."
          />
          <Field
            label="Allowed hosts"
            name="allowHosts"
            defaultValue={settings.allowHosts?.join('\n')}
            hint="One a line, besides the public package registries: HOST, *.DOMAIN or HOST:PORT."
            {...list}
          />
        </>,
      )}
      {group(
        'Delivery',
        <Field as="select" label="Verified rounds" name="delivery" defaultValue={settings.delivery}>
          <option value="">Default: merge in a checkout, branch on a remote</option>
          {Object.entries(DELIVERIES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Field>,
      )}
      {group(
        'Models',
        team ? (
          <div className="field-row">
            <Field
              label="Actor"
              name="actor"
              defaultValue={models?.actor}
              placeholder="The server's"
              hint="provider/model"
            />
            <Field
              label="Judge"
              name="judge"
              defaultValue={models?.judge}
              placeholder="The actor's"
              hint="provider/model"
            />
          </div>
        ) : (
          <p className="muted">
            A goal uses the model of the terminal that starts it. One started here uses the server's own.
          </p>
        ),
      )}
      {group('Budget of each goal', <BudgetFields budget={settings.budget ?? {}} />)}
    </Form>
  );
}
