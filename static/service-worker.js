// Keeps one whole release for use offline. The server puts `release` in front of this script, so
// each release is a new worker: { folder, files, pages }, all relative to the app's root.
//
// Old and new cannot mix: a page names its own release's folder, and a folder never changes.

const root = new URL("./", location).href;
const ownCache = root + release.folder;
const visitedBoards = root + "api/boards/";
const pages = release.pages.map((page) => new URL(page, root).href);

// How long a poor connection may keep the person from the copy that we have.
const PATIENCE_MS = 3000;

const MAX_BOARDS = 50;

addEventListener("install", (event) => event.waitUntil(keepRelease()));

addEventListener("activate", (event) => {
  event.waitUntil(clients.claim().then(dropUnusedReleases).then(keepOpenBoards));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && pages.includes(address)) {
    event.respondWith(newest(fetch(request), () => kept(address, ownCache)));
    event.waitUntil(dropUnusedReleases());
  } else if (request.mode === "navigate" && linkedId(address)) {
    const id = linkedId(address);
    event.respondWith(newest(fetchForBoard(id, request), () => pageFor(id)));
  } else if (request.method !== "POST" && address.startsWith(visitedBoards)) {
    event.respondWith(board(event, address.slice(visitedBoards.length)));
  } else if (request.method === "GET" && address.startsWith(root + "assets/")) {
    event.respondWith(kept(address).then((file) => file ?? fetch(request)));
  }
});

async function keepRelease() {
  const cache = await caches.open(ownCache);
  await cache.addAll([...pages, ...release.files.map((file) => ownCache + file)]);
  for (const page of pages) {
    const html = await (await kept(page, ownCache)).text();
    if (!html.includes(release.folder)) throw new Error("The server changed release meanwhile.");
  }
  await skipWaiting();
}

function kept(address, cacheName) {
  return caches.match(address, { cacheName, ignoreVary: true });
}

async function newest(fresh, copy) {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, patience]).catch(() => undefined);
  return answer && answer.status < 500 ? answer : ((await copy()) ?? fresh);
}

function linkedId(address) {
  return address.startsWith(root) && address.slice(root.length).match(/^b\/([\w-]+)(?:[?#]|$)/)?.[1];
}

// Only a link's own page keeps its board: a player in another site's page stores nothing.
async function board(event, id) {
  const page = await clients.get(event.clientId);
  const fresh = fetchForBoard(id, event.request);
  if (event.request.method !== "GET" || linkedId(page?.url ?? "") !== id) return fresh;
  event.waitUntil(fresh.then((answer) => keepBoard(id, answer.clone())).catch(() => {}));
  return newest(fresh, () => kept(visitedBoards + id, visitedBoards));
}

// A board that was withdrawn or taken down is forgotten here too.
async function fetchForBoard(id, request) {
  const answer = await fetch(request);
  if ([404, 410].includes(answer.status) || request.method === "DELETE") {
    await (await caches.open(visitedBoards)).delete(visitedBoards + id, { ignoreVary: true });
  }
  return answer;
}

async function keepBoard(id, answer) {
  if (!answer.ok) return;
  const cache = await caches.open(visitedBoards);
  await cache.put(visitedBoards + id, answer);
  for (const old of (await cache.keys()).slice(0, -MAX_BOARDS)) await cache.delete(old);
}

// A first visit has fetched its board before this worker began. Pages wait for activation, so this is brief.
async function keepOpenBoards() {
  for (const page of await clients.matchAll()) {
    const id = linkedId(page.url);
    if (!id) continue;
    await fetch(visitedBoards + id, { signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((answer) => keepBoard(id, answer))
      .catch(() => {});
  }
}

// This release's page of the board's mode, addressed as the server would have.
async function pageFor(id) {
  const stored = await kept(visitedBoards + id, visitedBoards);
  if (!stored) return undefined;
  const own = root + (await stored.json()).kind;
  const page = await kept(pages.includes(own) ? own : root, ownCache);
  const html = (await page.text())
    .replace('<base href="./">', '<base href="../">')
    .replace("<html", `<html data-board="${id}"`);
  return new Response(html, { headers: page.headers });
}

// An open tab holds a lock named after its release, whose files it may still need.
async function dropUnusedReleases() {
  const names = await caches.keys();
  const inUse = (await navigator.locks.query()).held.map((lock) => lock.name);
  if (registration.installing || registration.waiting) return;
  for (const name of names) {
    if (name.startsWith(root + "assets/") && name !== ownCache && !inUse.includes(name)) {
      await caches.delete(name);
    }
  }
}
