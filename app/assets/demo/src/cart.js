/** What a cart costs, in cents. */
export function total(items) {
  return items.reduce((sum, item) => sum + item.cents, 0);
}

/** A price as the customer sees it. */
export function format(cents) {
  return `$${cents / 100}`;
}
