import { useSyncExternalStore } from 'react';

/** A value outside React that components can follow. */
export function cell<Value>(initial: Value) {
  let value = initial;
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get: () => value,
    set(next: Value) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe,
  };
}

export function useCell<Value>({ subscribe, get }: ReturnType<typeof cell<Value>>): Value {
  return useSyncExternalStore(subscribe, get);
}

function subscribeToStorage(listener: () => void) {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export function store(key: string, text: string): void {
  if (text) localStorage.setItem(key, text);
  else localStorage.removeItem(key);
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

/** Text that outlives the page, and is the same in every tab. */
export function useStored(key: string): string {
  return useSyncExternalStore(subscribeToStorage, () => localStorage.getItem(key) ?? '');
}
