export { capture } from './capture.ts';
export { checkOut, checkOutAhead, isCheckedOut } from './check-out.ts';
export { asSetUp, noteSetUp, setUp, wasSetUp } from './set-up.ts';
