// Runs one heavy job at a time. After a failure it is thrown away.

import { DownloadError } from "./files.js";
import { startInWorker } from "./python.js";

const ready = startInWorker().then((pyodide) => ({
  pyodide,
  run: pyodide.runPython(`
import functools, pickle
from demine.web.jobs import pickled_answer

def run(job, attached=None):
    job = pickle.loads(job.to_bytes())
    return pickled_answer(job if attached is None else functools.partial(job, attached.to_bytes()))
run
`),
}));

self.onmessage = async ({ data: { pickle, attached } }) => {
  try {
    const { pyodide, run } = await ready;
    postMessage({ hasBegun: true });
    const answer = attached ? run(pickle, attached) : run(pickle);
    postMessage({ data: answer.toJs(), bytes: pyodide._module.HEAP8.length });
    answer.destroy();
  } catch (error) {
    console.warn(error);
    postMessage({ isDead: true, isDownload: error instanceof DownloadError });
  }
};
