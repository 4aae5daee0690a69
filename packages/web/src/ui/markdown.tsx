import { memo } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';

/** Markdown can take more than linear time to parse. */
const MARKDOWN_CHARS = 10_000;

const heading: Components['h1'] = ({ children }) => (
  <p>
    <strong>{children}</strong>
  </p>
);

/** Nothing that a model writes is fetched or can be followed. Its HTML is shown as text. */
const inert: Components = {
  img: ({ alt, src }) => <>{`[image: ${alt || src}]`}</>,
  a: ({ children, href }) => (
    <>
      {children}
      {href && href !== children && ` (${href})`}
    </>
  ),
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, heading])),
};

export const Markdown = memo(({ text }: { text: string }) => (
  <div className="markdown">
    {text.length > MARKDOWN_CHARS ? <p>{text}</p> : <ReactMarkdown components={inert}>{text}</ReactMarkdown>}
  </div>
));
