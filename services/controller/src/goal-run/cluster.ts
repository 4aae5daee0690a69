/** The GoalRuns of one namespace, through Kubernetes' API. */
import {
  ApiException,
  CoreV1Api,
  CustomObjectsApi,
  PatchStrategy,
  setHeaderOptions,
  Watch,
} from '@kubernetes/client-node';
import { connectToApiServer } from '@pawl/kubernetes';
import { GOAL_RUN, GoalRun, type GoalRunSpec, type GoalRunStatus } from '@pawl/proto/goal-run';
import { z } from 'zod';

/** The client gives up on a watch that has been silent for 30 s, so the server is asked to end it sooner. */
const WATCH_SECONDS = 25;

const GoalRunList = z.object({ metadata: z.object({ resourceVersion: z.string() }), items: z.array(GoalRun) });

export interface Notice {
  /** Unique to what happened, so that telling it twice makes one Event. */
  name: string;
  type: 'Normal' | 'Warning';
  reason: string;
  message: string;
  at: Date;
}

export const hasCode = (error: unknown, code: number): boolean => error instanceof ApiException && error.code === code;

const ignoring = (code: number) => (error: unknown) => {
  if (!hasCode(error, code)) throw error;
};

export type Cluster = ReturnType<typeof connectCluster>;

/** A write of a GoalRun fails with code 409 unless it is still as it was read. */
export function connectCluster(namespace: string) {
  const { config, calls } = connectToApiServer();
  const objects = new CustomObjectsApi(calls);
  const core = new CoreV1Api(calls);
  const { group, version, kind, plural } = GOAL_RUN;
  const apiVersion = `${group}/${version}`;
  const all = { group, version, plural, namespace };

  return {
    list: async () => GoalRunList.parse(await objects.listNamespacedCustomObject(all)),

    async read(name: string): Promise<GoalRun | undefined> {
      return GoalRun.optional().parse(await objects.getNamespacedCustomObject({ ...all, name }).catch(ignoring(404)));
    },

    /** Tells of each change after that version of the list, until the watch ends, as it soon does. */
    async watch(resourceVersion: string, signal: AbortSignal, tell: (run: GoalRun, gone: boolean) => void) {
      const ended = Promise.withResolvers<unknown>();
      const request = await new Watch(config).watch(
        `/apis/${apiVersion}/namespaces/${namespace}/${plural}`,
        { resourceVersion, timeoutSeconds: WATCH_SECONDS },
        (type, object) => type === 'ERROR' || tell(GoalRun.parse(object), type === 'DELETED'),
        ended.resolve,
      );
      const stop = () => request.abort();
      signal.addEventListener('abort', stop);
      if (signal.aborted) stop();
      const error = await ended.promise;
      signal.removeEventListener('abort', stop);
      if (error && !signal.aborted) throw error;
    },

    async create(metadata: Pick<GoalRun['metadata'], 'name' | 'labels' | 'finalizers'>, spec: GoalRunSpec) {
      const body = { apiVersion, kind, metadata, spec };
      return GoalRun.parse(await objects.createNamespacedCustomObject({ ...all, body }));
    },

    async setFinalizers({ metadata: { name, resourceVersion } }: GoalRun, finalizers: string[]): Promise<GoalRun> {
      const body = { metadata: { resourceVersion, finalizers } };
      const merge = setHeaderOptions('Content-Type', PatchStrategy.MergePatch);
      return GoalRun.parse(await objects.patchNamespacedCustomObject({ ...all, name, body }, merge));
    },

    async setStatus({ metadata: { name, resourceVersion } }: GoalRun, status: GoalRunStatus): Promise<GoalRun> {
      const body = { apiVersion, kind, metadata: { name, resourceVersion }, status };
      return GoalRun.parse(await objects.replaceNamespacedCustomObjectStatus({ ...all, name, body }));
    },

    async delete({ metadata: { name, resourceVersion } }: GoalRun): Promise<void> {
      await objects.deleteNamespacedCustomObject({ ...all, name, body: { preconditions: { resourceVersion } } });
    },

    async notify({ metadata: { name, uid } }: GoalRun, { name: event, at, ...notice }: Notice): Promise<void> {
      const body = {
        metadata: { name: `${uid}.${event}` },
        involvedObject: { apiVersion, kind, namespace, name, uid },
        source: { component: 'pawl' },
        firstTimestamp: at,
        lastTimestamp: at,
        count: 1,
        ...notice,
      };
      await core.createNamespacedEvent({ namespace, body }).catch(ignoring(409));
    },
  };
}
