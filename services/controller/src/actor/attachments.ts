import { ATTACHMENTS, attachmentsOf } from '@pawl/agent';
import { type Job, loadAttachment } from '@pawl/jobs';
import type { Sandbox } from '@pawl/sandbox';
import { writeFile } from './tools/files.ts';

/** Returns a function that copies in the attachments that the sandbox lacks. They go outside the tree, so are never committed. */
export function supplyAttachments(job: Job, sandbox: Sandbox): () => Promise<void> {
  let supplied = 0;
  return async () => {
    const names = attachmentsOf(job.goal, job.goal.messages);
    for (const name of names.slice(supplied)) {
      const bytes = await loadAttachment(job.context, job.goal.id, name);
      if (bytes) await writeFile(sandbox, `${ATTACHMENTS}/${name}`, bytes, '');
    }
    supplied = names.length;
  };
}
