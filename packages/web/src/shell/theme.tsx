import { Moon, Sun, SunMoon } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { store, useStored } from '../data/cell.ts';

const SYSTEM = { icon: SunMoon, next: 'light' };
const CHOICES: Record<string, typeof SYSTEM> = { light: { icon: Sun, next: 'dark' }, dark: { icon: Moon, next: '' } };

export function useTheme(): void {
  const theme = useStored('theme');
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
  }, [theme]);
}

export function ThemeButton() {
  const theme = useStored('theme');
  const choice = CHOICES[theme] ?? SYSTEM;
  const label = `Theme: ${theme || 'system'}`;
  return (
    <button
      type="button"
      className="button quiet"
      aria-label={label}
      title={label}
      onClick={() => store('theme', choice.next)}
    >
      <choice.icon />
    </button>
  );
}
