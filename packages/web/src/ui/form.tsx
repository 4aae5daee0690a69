import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { Failure } from './text.tsx';

/** The trimmed text of a field, by its name. */
export type Read = (name: string) => string;

export const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

export interface FormProps {
  /** The label of the button that submits. */
  action: string;
  danger?: boolean;
  disabled?: boolean;
  /** What it throws is shown, and the fields keep their text. */
  onSubmit: (read: Read) => Promise<unknown>;
  done?: string;
  cancel?: ReactNode;
  children?: ReactNode;
}

export function Form({ action, danger, disabled, onSubmit, done, cancel, children }: FormProps) {
  const { mutate, reset, error, isPending, isSuccess } = useMutation({ mutationFn: (read: Read) => onSubmit(read) });
  return (
    <form
      className="form"
      onChange={() => isSuccess && reset()}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        mutate((name) => data.getAll(name).join('\n').trim());
      }}
    >
      {children}
      <Failure error={error} />
      <div className="form-actions">
        {done && <output data-tone="green">{isSuccess && done}</output>}
        {cancel}
        <button type="submit" className={danger ? 'button danger' : 'button primary'} disabled={disabled || isPending}>
          {action}
        </button>
      </div>
    </form>
  );
}

type FieldProps = { label: string; hint?: string } & (
  | ({ as?: 'input' } & ComponentProps<'input'>)
  | ({ as: 'textarea' } & ComponentProps<'textarea'>)
  | ({ as: 'select' } & ComponentProps<'select'>)
);

export function Field({ label, hint, as = 'input', ...props }: FieldProps) {
  const id = useId();
  // FieldProps has already paired the element with its props.
  const [Control, rest] = [as as 'input', props as ComponentProps<'input'>];
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Control id={id} aria-describedby={hint && `${id}-hint`} {...rest} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
