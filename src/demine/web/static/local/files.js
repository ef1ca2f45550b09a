// Fetches a build's files whole, and keeps them in that build's cache.

const STALL_MS = 15_000;

/** @type {Record<string, string>} */
const TYPES = { wasm: "application/wasm", js: "text/javascript" };

/** A file did not arrive. Another try may bring it. */
export class DownloadError extends Error {}

/** @param {string} root The site's address. @param {string} [build] */
export function cacheName(root, build = BUILD.id) {
  return `demine ${root} ${build}`;
}

/**
 * From the cache, or else into it, so that the workers and the installation share one download.
 * @param {string} root @param {string} file @param {string} hash
 * @param {(bytes: number) => void} [onProgress]
 */
export async function obtain(root, file, hash, onProgress) {
  // Plain HTTP has no caches, and a browser may forbid them.
  const cache = await globalThis.caches?.open(cacheName(root)).catch(() => undefined);
  const kept = await cache?.match(root + file).catch(() => undefined);
  if (kept) return kept;
  const reply = await download(root + file, hash, onProgress);
  await cache?.put(root + file, reply.clone()).catch(() => {});
  return reply;
}

/**
 * @param {string} address @param {string} hash SHA-256, in Base64.
 * @param {(bytes: number) => void} [onProgress]
 */
export async function download(address, hash, onProgress = () => {}) {
  // The browser's own copy may be of another build.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const content = await receive(address, cache, onProgress).catch((cause) => {
      throw new DownloadError(`${address} could not be loaded.`, { cause });
    });
    if (!content || !(await matches(content, hash))) continue;
    // Some file servers do not know these types.
    const type = TYPES[address.split(".").at(-1) ?? ""] ?? content.type;
    return new Response(content, { headers: { "content-type": type } });
  }
  throw new DownloadError(`${address} is missing, or is of another build.`);
}

/**
 * Null if the host refuses. A line that has gone dead raises no error, so silence counts as one.
 * @param {string} address @param {RequestCache} cache @param {(bytes: number) => void} onProgress
 */
async function receive(address, cache, onProgress) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), STALL_MS);
  let timer = watch();
  try {
    const reply = await fetch(address, { cache, signal: stop.signal });
    if (!reply.ok || !reply.body) return null;
    const reader = reply.body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(part.value);
      bytes += part.value.length;
      onProgress(bytes);
    }
    return new Blob(chunks, { type: reply.headers.get("content-type") ?? "" });
  } finally {
    clearTimeout(timer);
  }
}

/** Plain HTTP cannot work out a hash, but it keeps nothing either. @param {Blob} content @param {string} hash */
async function matches(content, hash) {
  if (!crypto.subtle) return true;
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === hash;
}
