import type { Worker } from 'node:worker_threads';
import type { Progress, TaskReply, TaskRequest, Tasks } from './serve.ts';
import { startWorker } from './start-worker.ts';

interface Waiting {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  onProgress: Progress | undefined;
}

/** Reading makes mostly short-lived objects, which a roomy young generation collects for less. */
const resourceLimits = { maxOldGenerationSizeMb: 3072, maxYoungGenerationSizeMb: 192 };
const idleMilliseconds = 120_000;
/** A thread with work in hand that says nothing for this long is stuck, and would hold up everyone behind it. */
const silenceMilliseconds = 300_000;

/**
 * Heavy work, away from the thread that answers requests. It starts when first called and ends when left idle,
 * which gives its memory back; if it dies, the calls in hand fail and the next one starts another.
 */
export class TaskThread<Served extends Tasks> {
  readonly #start: () => Worker;
  readonly #waiting = new Map<number, Waiting>();
  #worker: Worker | undefined;
  #timer: NodeJS.Timeout | undefined;
  #lastId = 0;

  constructor(neighbour: string, name: string) {
    this.#start = () => startWorker(neighbour, name, { resourceLimits });
  }

  call<Task extends keyof Served & string>(
    task: Task,
    input: Parameters<Served[Task]>[0],
    onProgress?: Progress,
  ): Promise<Awaited<ReturnType<Served[Task]>>> {
    this.#worker ??= this.#open();
    const worker = this.#worker;
    worker.ref();
    if (this.#waiting.size === 0) this.#endAfter(worker, silenceMilliseconds);
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject, onProgress });
      worker.postMessage({ id, task, input } satisfies TaskRequest);
    });
  }

  #open(): Worker {
    const worker = this.#start();
    const fail = (error: unknown): void => {
      if (this.#worker !== worker) return;
      this.#worker = undefined;
      for (const waiting of this.#waiting.values()) waiting.reject(error);
      this.#waiting.clear();
    };
    worker.on('error', fail);
    worker.on('exit', () => fail(new Error('The thread ended')));
    worker.on('message', (reply: TaskReply) => this.#receive(worker, reply));
    return worker;
  }

  #endAfter(worker: Worker, milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#waiting.size === 0) this.#worker = undefined;
      void worker.terminate();
    }, milliseconds).unref();
  }

  #receive(worker: Worker, reply: TaskReply): void {
    const waiting = this.#waiting.get(reply.id);
    if ('progress' in reply) waiting?.onProgress?.(...reply.progress);
    else {
      this.#waiting.delete(reply.id);
      if ('error' in reply) waiting?.reject(reply.error);
      else waiting?.resolve(reply.result);
    }
    if (this.#waiting.size === 0) worker.unref();
    this.#endAfter(worker, this.#waiting.size === 0 ? idleMilliseconds : silenceMilliseconds);
  }
}
