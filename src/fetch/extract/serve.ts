import type { MessagePort } from 'node:worker_threads';
import { thisThread, type RunningTask } from './executor.js';
import { packError, type FromThread, type ToThread } from './messages.js';

/** The life of a worker thread: it runs the tasks that arrive on `port`. */
export function serveTasks(port: MessagePort): void {
  const running = new Map<number, RunningTask>();
  const awaitingWindow = new Map<number, () => void>();
  const send = (message: FromThread) => port.postMessage(message);

  function start({ id, task }: ToThread & { type: 'start' }): void {
    const started = thisThread.start(task, {
      taken: (bytes) => send({ id, type: 'taken', bytes }),
      reserveWindow(bytes) {
        send({ id, type: 'reserve', bytes });
        return new Promise((resolve) => awaitingWindow.set(id, resolve));
      },
    });
    running.set(id, started);
    started.done
      .finally(() => {
        running.delete(id);
        awaitingWindow.delete(id);
      })
      .then(
        (staged) => send({ id, type: 'done', staged }),
        (error: unknown) => send({ id, type: 'failed', error: packError(error) }),
      );
  }

  port.on('message', (message: ToThread) => {
    const task = running.get(message.id);
    if (message.type === 'start') start(message);
    else if (message.type === 'chunk') task?.push(Buffer.from(message.memory, 0, message.length));
    else if (message.type === 'reserved') awaitingWindow.get(message.id)?.();
    else task?.[message.type]();
  });
}
