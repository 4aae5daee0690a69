/** The filters live in the address, so that Back and a shared link keep them. */
import { Search } from 'lucide-react';
import { use, useEffect, useRef } from 'react';
import { useSearchParams } from 'wouter';
import { FINISHED, NEEDS_A_PERSON, UNDER_WAY } from '../data/goals.ts';
import { MeContext } from '../data/session.ts';
import { LOOKS } from '../ui/status.tsx';

const TYPING_MS = 200;

export function useFilters() {
  const [params] = useSearchParams();
  const [status, owner, search] = ['status', 'owner', 'search'].map((name) => params.get(name) || undefined);
  return { status, owner, search };
}

export function Filters({ owners }: { owners: string[] }) {
  const me = use(MeContext);
  const { status = '', owner = '', search = '' } = useFilters();
  const [, setParams] = useSearchParams();
  const box = useRef<HTMLInputElement>(null);
  const typing = useRef(0);

  function set(name: string, value: string) {
    const params = new URLSearchParams(location.search);
    if (value) params.set(name, value);
    else params.delete(name);
    setParams(params, { replace: true });
  }

  useEffect(() => {
    if (box.current && box.current !== document.activeElement) box.current.value = search;
  }, [search]);
  useEffect(() => () => clearTimeout(typing.current), []);

  return (
    <search className="filters">
      <label className="search">
        <Search />
        <input
          ref={box}
          type="search"
          aria-label="Search goals"
          placeholder="Search"
          maxLength={200}
          onChange={({ target }) => {
            clearTimeout(typing.current);
            typing.current = window.setTimeout(() => set('search', target.value.trim()), TYPING_MS);
          }}
        />
      </label>
      <select aria-label="Status" value={status} onChange={({ target }) => set('status', target.value)}>
        <option value="">Any status</option>
        {[...NEEDS_A_PERSON, ...UNDER_WAY, ...FINISHED].map((each) => (
          <option key={each} value={each}>
            {LOOKS[each].label}
          </option>
        ))}
      </select>
      <select aria-label="Owner" value={owner} onChange={({ target }) => set('owner', target.value)}>
        <option value="">Any owner</option>
        {[...new Set([me.user, owner || me.user, ...owners])].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </search>
  );
}
