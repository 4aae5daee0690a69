import 'react-diff-view/style/index.css';
import './diff.css';
import { memo, useMemo, useState } from 'react';
import { Decoration, Diff, type FileData, Hunk, markEdits, parseDiff, tokenize } from 'react-diff-view';
import { plural } from '../ui/format.ts';
import { Note } from '../ui/text.tsx';

const FILES_AT_ONCE = 100;
/** Files open by themselves until this many lines show. */
const OPEN_LINES = 1500;
const MOST_LINES = 10_000;
/** Finding the edits within lines takes more than linear time. */
const MARKED_CHARS = 20_000;

const changesOf = ({ hunks }: FileData) => hunks.flatMap(({ changes }) => changes);

export default memo(function DiffView({ text }: { text: string }) {
  const files = useMemo(() => (text ? parseDiff(text) : []), [text]);
  const [shown, setShown] = useState(FILES_AT_ONCE);
  if (files.length === 0) return <Note>Nothing changed.</Note>;

  let lines = 0;
  return (
    <div className="stack">
      {files.slice(0, shown).map((file) => {
        lines += changesOf(file).length;
        return <FileDiff key={`${file.oldPath} ${file.newPath}`} file={file} startsOpen={lines <= OPEN_LINES} />;
      })}
      {files.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + FILES_AT_ONCE)}>
          Show more of the {plural(files.length, 'file')}
        </button>
      )}
    </div>
  );
});

function FileDiff({ file, startsOpen }: { file: FileData; startsOpen: boolean }) {
  const [isOpen, setOpen] = useState(startsOpen);
  const { type, oldPath, newPath } = file;
  const changes = changesOf(file);
  const count = (kind: string) => changes.filter((change) => change.type === kind).length;
  const path =
    type === 'delete' ? oldPath : type === 'add' || oldPath === newPath ? newPath : `${oldPath} → ${newPath}`;
  return (
    <details className="fold card file" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="mono grow">{path}</span>
        {(type === 'add' || type === 'delete') && <span className="tag">{type === 'add' ? 'New' : 'Deleted'}</span>}
        <span data-tone="green">+{count('insert')}</span>
        <span data-tone="red">−{count('delete')}</span>
      </summary>
      {isOpen && <Hunks file={file} />}
    </details>
  );
}

function Hunks({ file }: { file: FileData }) {
  const { type, hunks } = file;
  const changes = changesOf(file);
  if (changes.length === 0)
    return <Note>No lines to show: the file is binary or empty, or only its name or mode changed.</Note>;
  if (changes.length > MOST_LINES) return <Note>This is too long to show here. Read it with pawl diff.</Note>;

  const chars = changes.reduce((sum, { content }) => sum + content.length, 0);
  const tokens = chars <= MARKED_CHARS ? tokenize(hunks, { enhancers: [markEdits(hunks)] }) : undefined;
  return (
    <Diff viewType="unified" diffType={type} hunks={hunks} tokens={tokens}>
      {(all) =>
        all.flatMap((hunk) => [
          <Decoration key={`above ${hunk.content}`}>{hunk.content}</Decoration>,
          <Hunk key={hunk.content} hunk={hunk} />,
        ])
      }
    </Diff>
  );
}
