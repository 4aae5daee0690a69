import type { Mirror } from '@pawl/git';

export { capture } from './capture.ts';
export { checkOut, isCheckedOut } from './check-out.ts';
export { asSetUp, setUp } from './set-up.ts';

/** The submodules and LFS files that `checkOut` cannot provide, each as a sentence for the user. */
export const missingParts = (mirror: Mirror, commit: string): Promise<string[]> => mirror.missingParts(commit);
