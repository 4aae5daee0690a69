export { capture } from './capture.ts';
export { checkOut, isCheckedOut } from './check-out.ts';
export { asSetUp, setUp } from './set-up.ts';
