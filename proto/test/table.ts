/** Markdown for the generated reference. */
export const table = (rows) =>
  [rows[0], rows[0].map(() => '---'), ...rows.slice(1)].map((row) => `| ${row.join(' | ')} |`).join('\n');
export const code = (value) => `\`${value}\``;
