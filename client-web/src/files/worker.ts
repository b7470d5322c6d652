// Work on a file that may be huge or hostile is done in a worker, which can always be stopped.

type Reply<Answer> = { answer: Answer } | { error: string };

const PATIENCE_SECONDS = 60;

/** Starts a worker for one request, and ends it on its answer, on `signal` or when it takes too long. */
export function askWorker<Answer>(url: string, request: unknown, signal?: AbortSignal): Promise<Answer> {
  const worker = new Worker(url);
  let timer: number;
  return new Promise<Answer>((resolve, reject) => {
    const fail = (message: string) => () => reject(new Error(message));
    timer = setTimeout(fail("This file takes too long to open."), PATIENCE_SECONDS * 1000);
    signal?.addEventListener("abort", fail("Stopped."));
    worker.onerror = fail("The file reader could not be started. Check your connection and try again.");
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) =>
      "error" in data ? reject(new Error(data.error)) : resolve(data.answer);
    worker.postMessage(request);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}

/** The worker's side. What `work` throws is shown to the user. */
export function answerWith<Request>(work: (request: Request) => Promise<unknown>): void {
  self.onmessage = ({ data }: MessageEvent<Request>) =>
    work(data).then(
      (answer) => self.postMessage({ answer }),
      (error) => self.postMessage({ error: error instanceof Error ? error.message : String(error) }),
    );
}
