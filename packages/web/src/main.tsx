import './ui/theme.css';
import './ui/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { queries, signIn } from './data/api.ts';
import { App } from './shell/app.tsx';

function render(refusal: Error | null): void {
  createRoot(document.getElementById('app') as HTMLElement).render(
    <QueryClientProvider client={queries}>
      <App refusal={refusal} />
    </QueryClientProvider>,
  );
}

const code = location.pathname === '/sign-in' ? location.hash.slice(1) : undefined;
if (code !== undefined) history.replaceState(null, '', '/');
if (code) signIn({ code }).catch(render);
else render(null);
