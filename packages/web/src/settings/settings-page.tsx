import './settings.css';
import type { ReactNode } from 'react';
import { useHasRole } from '../data/session.ts';
import { Note, useTitle } from '../ui/text.tsx';

interface SettingsPageProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function SettingsPage({ title, action, children }: SettingsPageProps) {
  useTitle(title);
  const isAdmin = useHasRole('admin');
  return (
    <>
      <div className="bar">
        <h1 className="clip grow">{title}</h1>
        {isAdmin && action}
      </div>
      <div className="fill">
        <div className="page">{isAdmin ? children : <Note>This page is for admins.</Note>}</div>
      </div>
    </>
  );
}
