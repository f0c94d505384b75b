-- Tells wrk what to ask for in bin/load: a stored board picked at random, or the save of a new one.
local ids = {}
for id in io.lines(os.getenv("LOAD_IDS")) do
  table.insert(ids, id)
end
local headers = { ["Content-Type"] = "application/json", ["Lifeboard-Secret"] = "as-the-page-sends-one" }
local save_share = tonumber(os.getenv("LOAD_SAVES"))
local board = '{"kind":"life","pattern":"' .. os.getenv("LOAD_PATTERN") .. '","title":"' .. os.getenv("LOAD_RUN")
local threads = {}
local sent = 0
read, saved, wrong = 0, 0, 0

function setup(thread)
  table.insert(threads, thread)
end

function request()
  if math.random() < save_share then
    sent = sent + 1
    return wrk.format("POST", "/api/boards", headers, board .. sent .. '"}')
  end
  return wrk.format("GET", "/api/boards/" .. ids[math.random(#ids)])
end

-- A save counts only if it made a new board, and a read only if it brought one.
function response(status, _, body)
  if status == 201 then
    saved = saved + 1
  elseif status == 200 and #body > 1000 then
    read = read + 1
  else
    wrong = wrong + 1
  end
end

function done(summary, latency)
  local seconds, thread, errors = summary.duration / 1e6, threads[1], summary.errors
  print(string.format("%6d reads/s %5d saves/s   p50 %5.1f ms   p99 %5.1f ms   %d errors",
    thread:get("read") / seconds, thread:get("saved") / seconds,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    thread:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout))
end
