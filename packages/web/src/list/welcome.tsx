import { use } from 'react';
import { Link } from 'wouter';
import { MeContext } from '../data/session.ts';
import logo from '../icons/plain.svg';

export function Welcome({ hasWorkspace }: { hasWorkspace: boolean }) {
  const { role, team } = use(MeContext);
  return (
    <section className="welcome">
      <img src={logo} alt="" width="40" height="40" />
      <h2>No goals yet</h2>
      <p className="muted">
        Give Pawl one goal for a repository. It works round after round, lands each round that your checks verify, and
        stops when the goal is proven met.
      </p>
      {role === 'viewer' ? (
        <p>Goals appear here as your team starts them.</p>
      ) : (
        <ol className="card">
          <li>
            <b>From a terminal</b>
            <span className="muted">In a checkout of the repository:</span>
            <pre>{`${team ? `pawl login ${location.origin}\n` : ''}pawl run "Make the failing tests pass"`}</pre>
          </li>
          <li>
            <b>From here</b>
            <span className="muted">
              {hasWorkspace && 'Describe the goal below. Say what done looks like.'}
              {!hasWorkspace && role !== 'admin' && 'Ask an admin for a workspace, which names the repository.'}
              {!hasWorkspace && role === 'admin' && (
                <>
                  <Link href="/settings/new-workspace">Add the repository as a workspace</Link>, then describe the goal.
                </>
              )}
            </span>
          </li>
        </ol>
      )}
    </section>
  );
}
