import './shell.css';
import { useQuery } from '@tanstack/react-query';
import { Component, lazy, type ReactNode, Suspense, useEffect } from 'react';
import { Route, Switch } from 'wouter';
import { useCell } from '../data/cell.ts';
import { connected, followChanges } from '../data/live.ts';
import { MeContext, meQuery } from '../data/session.ts';
import { GoalPage } from '../goal/goal-page.tsx';
import { GoalsPage } from '../list/goals-page.tsx';
import { Failure, Note, Pending } from '../ui/text.tsx';
import { Navigation } from './navigation.tsx';
import { SignIn } from './sign-in.tsx';
import { useTheme } from './theme.tsx';

const WorkspacePage = lazy(() => import('../settings/workspace-page.tsx'));
const NewWorkspacePage = lazy(() => import('../settings/new-workspace-page.tsx'));
const TokensPage = lazy(() => import('../settings/tokens-page.tsx'));

/** `refusal` is why the login link that opened the page did not work. */
export function App({ refusal }: { refusal: Error | null }) {
  useTheme();
  const { data: me, error } = useQuery(meQuery);
  if (me === undefined) return <Pending error={error} />;
  if (me === null) return <SignIn refusal={refusal} />;
  return (
    <MeContext value={me}>
      <Shell />
    </MeContext>
  );
}

function Shell() {
  const isConnected = useCell(connected);
  useEffect(() => {
    const session = new AbortController();
    void followChanges(session.signal);
    return () => session.abort();
  }, []);

  return (
    <div className="shell">
      <a className="skip button" href="#main">
        Skip to content
      </a>
      <Navigation />
      <main id="main" tabIndex={-1}>
        <output className="outage">{!isConnected && 'Cannot reach the server. Reconnecting…'}</output>
        <Boundary>
          <Suspense>
            <Pages />
          </Suspense>
        </Boundary>
      </main>
    </div>
  );
}

const Pages = () => (
  <Switch>
    <Route path="/">{() => <GoalsPage />}</Route>
    <Route path="/goals/:id">{({ id }) => <GoalPage key={id} id={id} />}</Route>
    <Route path="/workspaces/:name">{({ name }) => <GoalsPage key={name} workspace={name} />}</Route>
    <Route path="/workspaces/:name/settings">{({ name }) => <WorkspacePage key={name} name={name} />}</Route>
    <Route path="/settings/new-workspace" component={NewWorkspacePage} />
    <Route path="/settings/tokens" component={TokensPage} />
    <Route>
      <Note>There is no such page.</Note>
    </Route>
  </Switch>
);

/** An upgraded server no longer has the scripts that an open tab asks for. */
class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};
  static getDerivedStateFromError = (error: Error) => ({ error });

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <div className="page">
        <Failure error={new Error(`This page cannot be shown. Reload it to try again.\n${this.state.error.message}`)} />
      </div>
    );
  }
}
