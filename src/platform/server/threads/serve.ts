import { parentPort } from 'node:worker_threads';

export type Progress = (done: number, total: number) => void;
export type Tasks = Record<string, (input: never, progress: Progress) => unknown>;

export interface TaskRequest {
  id: number;
  task: string;
  input: unknown;
}
export type TaskReply = { id: number } & ({ result: unknown } | { error: unknown } | { progress: [number, number] });

/** The thread's side of `TaskThread`: call it once, from the thread's module. */
export function serve(tasks: Tasks): void {
  const reply = (message: TaskReply): void => parentPort?.postMessage(message);
  parentPort?.on('message', async ({ id, task, input }: TaskRequest) => {
    let reportedAt = 0;
    const progress: Progress = (done, total) => {
      if (performance.now() - reportedAt < 300) return;
      reportedAt = performance.now();
      reply({ id, progress: [done, total] });
    };
    try {
      reply({ id, result: await tasks[task]?.(input as never, progress) });
    } catch (error) {
      reply({ id, error });
    }
  });
}
