import { FolderGit2, KeyRound, LogOut, Plus, Target } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { Link, useLocation } from 'wouter';
import { signOut } from '../data/api.ts';
import { MeContext, useHasRole, useWorkspaces } from '../data/session.ts';
import logo from '../icons/plain.svg';
import { useAttention } from './attention.ts';
import { ThemeButton } from './theme.tsx';

export function Navigation() {
  const me = use(MeContext);
  const isAdmin = useHasRole('admin');
  const workspaces = useWorkspaces() ?? [];
  const { waiting, hasNews, dismiss } = useAttention();

  return (
    <header className="sidebar">
      <div className="brand">
        <img src={logo} alt="" width="20" height="20" />
        Pawl
      </div>
      <nav aria-label="Main">
        <Item href="/" onClick={dismiss}>
          <Target />
          <span className="grow">Goals</span>
          {hasNews && <span className="dot" data-tone="green" role="img" aria-label="A goal has completed" />}
          {waiting && (
            <span className="count" role="img" aria-label={`${waiting} waiting for you`}>
              {waiting}
            </span>
          )}
        </Item>
        <p className="nav-heading">Workspaces</p>
        {workspaces.map(({ name }) => (
          <Item key={name} href={`/workspaces/${name}`}>
            <FolderGit2 />
            <span className="clip">{name}</span>
          </Item>
        ))}
        {isAdmin && (
          <>
            <Item href="/settings/new-workspace">
              <Plus />
              Add a workspace
            </Item>
            <p className="nav-heading">Server</p>
            <Item href="/settings/tokens">
              <KeyRound />
              Tokens
            </Item>
          </>
        )}
      </nav>
      <div className="account">
        <span className="clip grow" title={`${me.user}, ${me.role}`}>
          {me.user}
        </span>
        <ThemeButton />
        <button type="button" className="button quiet" aria-label="Sign out" title="Sign out" onClick={signOut}>
          <LogOut />
        </button>
      </div>
    </header>
  );
}

function Item({ href, ...rest }: { href: string; onClick?: () => void; children: ReactNode }) {
  const [path] = useLocation();
  const isHere = path === href || path.startsWith(href === '/' ? '/goals/' : `${href}/`);
  return <Link href={href} aria-current={isHere ? 'page' : undefined} {...rest} />;
}
