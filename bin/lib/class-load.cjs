// Plays whole classes against servers on loopback for bin/load, making the requests that the pages make.
// Arguments: the classes, the pupils in each, the seconds, and each server's address.
const fs = require("node:fs");
const http = require("node:http");
const { setTimeout: sleep } = require("node:timers/promises");

const [classCount, pupilCount, seconds] = process.argv.slice(2, 5).map(Number);
const servers = process.argv.slice(5);
const board = { kind: "life", pattern: process.env.LOAD_PATTERN.replaceAll("\\n", "\n") };
const storedIds = fs.readFileSync(process.env.LOAD_IDS, "utf8").trim().split("\n");
const picture = `${"..O..o.O".repeat(5)}/`.repeat(40);

const AIM_MS = 500;
const WARM_UP_MS = seconds * 1000;
const CHANGE_MS = 2000;
const SCREEN_MS = 2000;
const WALL_MS = 500;

const times = { change: [], screen: [], "hand-in": [], read: [], save: [] };
const errors = [];
let counting = false;
let running = true;
let devices = 0;

// One browser, with connections of its own to one of the servers.
function device() {
  const root = servers[devices++ % servers.length];
  const agent = new http.Agent({ keepAlive: true, maxSockets: 6, timeout: 20_000 });
  const self = { headers: {} };
  self.open = (method, path, body) =>
    new Promise((done, failed) => {
      const options = { method, agent, headers: self.headers };
      http.request(root + path, options, done).on("error", failed).end(body && JSON.stringify(body));
    });
  self.call = async (method, path, body) => {
    const answer = await self.open(method, path, body);
    let text = "";
    for await (const part of answer.setEncoding("utf8")) text += part;
    if (answer.statusCode >= 300) throw new Error(`${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  };
  return self;
}

const note = (error) => errors.push(error.message);

async function timed(name, work) {
  const [began, counts] = [performance.now(), counting];
  await work();
  if (counts) times[name].push(performance.now() - began);
}

async function repeat(millis, work) {
  await sleep(Math.random() * millis);
  while (running) await Promise.all([work().catch(note), sleep(millis)]);
}

async function listen(member, path, heard) {
  const stream = await member.open("GET", `${path}/events`);
  let unread = "";
  stream.setEncoding("utf8").on("data", (text) => {
    const lines = (unread + text).split("\n");
    unread = lines.pop();
    for (const line of lines) if (line.startsWith("data:")) heard(JSON.parse(line.slice(5))).catch(note);
  });
  stream.on("error", note).on("close", () => running && errors.push("A stream ended."));
}

async function joinAsPupil(room, nickname) {
  const pupil = Object.assign(device(), { reached: 0, opened: 0, collected: 0 });
  const seat = await pupil.call("POST", `${room.path}/pupils`, { nickname });
  pupil.headers["Lifeboard-Secret"] = seat.secret;
  await listen(pupil, room.path, async (view) => {
    if (view.collections > pupil.collected) {
      const path = `${room.path}/work?collection=${(pupil.collected = view.collections)}`;
      sleep(Math.random() * 1500).then(() => timed("hand-in", () => pupil.call("POST", path, { board }))).catch(note);
    }
    if (view.run.start > pupil.opened) {
      pupil.opened = view.run.start;
      pupil.fetching = pupil.call("GET", `${room.path}/documents/lead?number=${pupil.opened}`);
    }
    await pupil.fetching;
    for (; pupil.reached < view.run.generation; pupil.reached++) {
      const change = room.changes[pupil.reached];
      if (change.counts) times.change.push(performance.now() - change.at);
    }
  });
  repeat(SCREEN_MS, () => timed("screen", () => pupil.call("PUT", `${room.path}/screen`, { picture })));
}

async function startClass() {
  const teacher = device();
  const seat = await teacher.call("POST", "api/classes");
  teacher.headers["Lifeboard-Secret"] = seat.secret;
  const room = { teacher, path: `api/classes/${seat.code}`, changes: [] };
  let [version, shown] = [0, 0];
  await listen(teacher, room.path, async (view) => (version = view.version));
  await Promise.all(Array.from({ length: pupilCount }, (_, n) => joinAsPupil(room, `Pupil ${n}`)));
  repeat(WALL_MS, async () => {
    if (version > shown) shown = (await teacher.call("GET", `${room.path}/wall?since=${shown}`)).version;
  });
  return room;
}

// Every other change is a new board, which has reached a pupil only once they have fetched it.
async function change(room) {
  const generation = room.changes.push({ at: performance.now(), counts: counting });
  if (generation % 2) room.start = (await room.teacher.call("PUT", `${room.path}/documents/lead`, board)).number;
  await room.teacher.call("PATCH", room.path, { follow: true, run: { start: room.start, generation } });
}

function useSavedBoards() {
  const visitor = device();
  const anyId = () => storedIds[Math.floor(Math.random() * storedIds.length)];
  repeat(20, () => timed("read", () => visitor.call("GET", `api/boards/${anyId()}`)));
  repeat(200, () => timed("save", () => visitor.call("POST", "api/boards", { ...board, title: `${Math.random()}` })));
}

function report(name, list) {
  list.sort((a, b) => a - b);
  const at = (share) => (list[Math.ceil(share * list.length) - 1] ?? NaN).toFixed(1).padStart(6);
  console.log(`${name.padEnd(10)}${String(list.length).padStart(7)}   p50 ${at(0.5)} ms   p99 ${at(0.99)} ms   slowest ${at(1)} ms`);
}

async function main() {
  const rooms = [];
  while (rooms.length < classCount) rooms.push(await startClass());
  for (const room of rooms) repeat(CHANGE_MS, () => change(room));
  useSavedBoards();
  await sleep(WARM_UP_MS);

  counting = true;
  for (const room of rooms) {
    const collect = () => room.teacher.call("PATCH", room.path, { collect: true });
    sleep(Math.random() * seconds * 800).then(collect).catch(note);
  }
  await sleep(seconds * 1000);
  running = false;
  await sleep(3000);

  let stored = 0;
  for (const room of rooms) {
    stored += (await room.teacher.call("GET", room.path)).pupils.filter((pupil) => pupil.work === 1).length;
  }
  // A change that never came counts as late.
  const due = pupilCount * rooms.flatMap((room) => room.changes).filter((each) => each.counts).length;
  const share = times.change.filter((millis) => millis <= AIM_MS).length / due;
  console.log(`${classCount} classes of ${pupilCount} pupils on ${servers.length} server(s), for ${seconds} s`);
  Object.entries(times).forEach(([name, list]) => report(name, list));
  console.log(`${(100 * share).toFixed(2)}% of ${due} changes came within ${AIM_MS} ms`);
  console.log(`${stored} of ${classCount * pupilCount} hand-ins are stored, with ${errors.length} errors`, ...errors.slice(0, 3));
  process.exit(share >= 0.99 && stored === classCount * pupilCount && errors.length === 0 ? 0 : 1);
}

main();
