import { useQuery } from '@tanstack/react-query';
import { api, signIn } from '../data/api.ts';
import logo from '../icons/plain.svg';
import { Field, Form } from '../ui/form.tsx';
import { Failure, Prose, useTitle } from '../ui/text.tsx';

export function SignIn({ refusal }: { refusal: Error | null }) {
  useTitle('Sign in');
  const { data: methods } = useQuery({ queryKey: ['auth-methods'], queryFn: api.authMethods });
  return (
    <main className="sign-in">
      <img src={logo} alt="" width="40" height="40" />
      <h1>Sign in to Pawl</h1>
      <Failure error={refusal} />
      {methods?.oidc && (
        <a
          className="button primary"
          href={`/auth/oidc?${new URLSearchParams({ path: location.pathname + location.search })}`}
        >
          Sign in with your organisation
        </a>
      )}
      <Form action="Sign in" onSubmit={(read) => signIn({ token: read('token') })}>
        <Field label="Token" name="token" type="password" autoComplete="current-password" required />
      </Form>
      <Prose text="With the command line, `pawl open` signs you in." />
    </main>
  );
}
