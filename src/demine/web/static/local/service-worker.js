// Keeps one whole build for use offline. The site's build puts FILES above this: each file's hash.

/** @type {any} */
const worker = self;
/** @type {Record<string, string>} */
const files = worker.FILES;
const scope = String(worker.registration.scope);
const family = `demine ${scope} `;
const name = family + BUILD.id;

/** @type {Record<string, string>} */
const TYPES = { wasm: "application/wasm", js: "text/javascript" };

// If any file is missing or belongs to another build, this one is not installed.
worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(download()));

worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));

worker.addEventListener("message", async () => {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((/** @type {any} */ tab) => tab.url.startsWith(scope)).length <= 1) {
    worker.skipWaiting();
  }
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const file = path.replace(/(^|\/)$/, "$1index.html");
  if (request.method === "POST" && path === "share") event.respondWith(receive(request));
  else if (file in files) event.respondWith(serve(file, request));
  else if (`${file}/index.html` in files) {
    event.respondWith(Response.redirect(request.url.replace(scope + path, `${scope + path}/`)));
  }
});

async function download() {
  const cache = await caches.open(name);
  const missing = Object.keys(files).map(async (file) => {
    if (await cache.match(scope + file)) return;
    /** @param {RequestCache} mode */
    const get = (mode) => fetch(scope + file, { cache: mode, integrity: files[file] });
    const reply = await get("force-cache").catch(() => get("reload"));
    if (!reply.ok) throw new Error(`${file} is missing.`);
    const type = TYPES[file.split(".").at(-1) ?? ""] ?? reply.headers.get("content-type") ?? "";
    await cache.put(scope + file, new Response(reply.body, { headers: { "content-type": type } }));
  });
  await Promise.all(missing);
}

async function takeOver() {
  const others = (await caches.keys()).filter(
    (other) => other.startsWith(family) && other !== name,
  );
  await Promise.all(others.map((other) => caches.delete(other)));
  await worker.clients.claim();
}

/** @param {string} file @param {Request} request */
async function serve(file, request) {
  return (await caches.match(scope + file, { cacheName: name })) ?? fetch(request);
}

/** A picture from the share sheet waits in a cache for the analysis board. @param {Request} request */
async function receive(request) {
  const form = await request.formData();
  const shared = await caches.open("demine-shared");
  const file = form.get("file");
  // A form may send an empty file beside its text.
  const content = file instanceof Blob && file.size ? file : form.get("text");
  await shared.put(`${scope}shared/`, new Response(content));
  return Response.redirect(`${scope}analyse/?shared`, 303);
}

export {};
